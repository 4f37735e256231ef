name: Dots and Boxes Replay
validation: custom
