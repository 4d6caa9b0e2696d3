scale: 0.5
turn: 90
hidden: [spare]
idle: none
