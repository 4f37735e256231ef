name: The Connect Four Cheat
type: scoring
validation: custom
grading:
  show_test_data_groups: true
