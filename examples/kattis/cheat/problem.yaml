name: The Connect Four Cheat
validation: custom
