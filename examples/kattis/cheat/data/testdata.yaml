# Only the secret groups count, and each is judged even if another fails.
on_reject: continue
range: 0 100
grader_flags: ignore_sample
