on_reject: continue
range: 0 100
grader_flags: first_error accept_if_any_accepted
