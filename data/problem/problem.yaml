problem_format_version: 2025-09
name:
  en: Ice Rink
  ko: 얼음판
limits:
  time_limit: 1
  memory: 256
