# Each of the six also names its role (does), and its own desk, computer, tray and the place where callers stand.
modes: working_day
sight: {range: 8, angle: 200}
attributes:
  reports_by: note
