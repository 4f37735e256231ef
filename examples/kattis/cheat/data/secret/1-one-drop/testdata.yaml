on_reject: break
range: 0 30
accept_score: 30
grader_flags: min
input_validator_flags: --max-drops 1
