on_reject: break
range: 0 70
accept_score: 70
grader_flags: min
