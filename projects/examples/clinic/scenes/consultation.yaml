floor: [6.4, 6]
sky: {like: indoors, surface: plain, floor_colour: "#b9c4c2", sun_direction: 25}
speech: subtitles
start_camera: room_view
entities:
  - name: walter
    character: walter
    position: [-1.9, 0, -2.1]
    facing: 40
    voice: {like: old_man}
    scripts: [consultation, manner, debrief]
    goals: [perform visit()]
    attributes: {trust: 0.4, minutes: 10}   # raise his trust for an easier patient
  - name: doctor
    character: doctor
    stance: sitting
    seat: doctors_chair
    scripts: [doctor]
    goals: [perform attend()]

  - {name: room_view, prop: camera, position: [0.2, 1.75, 3.4], facing: 186, lens: {angle: 40, tilt: 12}}
  - {name: close_view, prop: camera, position: [0.9, 1.4, 1.95], facing: 206, lens: {angle: 32, tilt: 10}}
  - {name: way_out, prop: marker, position: [-1.9, 0, -2.2]}
  - {name: patients_chair, prop: chair, position: [-0.55, 0, -0.45], facing: 50, colour: "#4f8f9c"}
  - {name: doctors_chair, prop: chair, position: [0.85, 0, 0.25], facing: 243, colour: "#3d4654"}

  - {name: Room}
  - {name: door, parent: Room, prop: door, size: [1.4, 2.8, 0.2], position: [-1.9, 0, -2.9], colour: "#dfeae6"}
  - {name: back_wall, parent: Room, prop: wall, size: [4.4, 2.8, 0.2], position: [1, 0, -2.9], colour: "#dfeae6"}
  - {name: corner_wall, parent: Room, prop: wall, size: [0.6, 2.8, 0.2], position: [-2.9, 0, -2.9], colour: "#dfeae6"}
  - {name: left_wall, parent: Room, prop: wall, size: [5.8, 2.8, 0.2], position: [-3.1, 0, 0.1], facing: 90, colour: "#a9cfc8"}
  - {name: right_wall, parent: Room, prop: wall, size: [5.8, 2.8, 0.2], position: [3.1, 0, 0.1], facing: 90, colour: "#a9cfc8"}
  - {name: desk, parent: Room, prop: desk, position: [0.95, 0, -0.75], colour: "#d8bd92"}
  - {name: computer, parent: Room, prop: computer, position: [1.15, 0.75, -0.85], facing: -10, attributes: {on: true}}
  - {name: notes, parent: Room, prop: paper, position: [0.55, 0.75, -0.65], facing: 20}
  - {name: couch, parent: Room, prop: bed, size: [0.8, 0.95, 2], position: [1.9, 0, -2.35], facing: 270, colour: "#7fb6c9"}
  - {name: shelf, parent: Room, prop: shelf, position: [0.1, 0, -2.6]}
  - {name: plant_pot, parent: Room, prop: cylinder, size: [0.36, 0.4, 0.36], position: [-0.85, 0, -2.5], colour: "#b8683f"}
  - {name: plant, parent: Room, prop: bush, size: [0.6, 0.75, 0.55], position: [-0.85, 0.36, -2.5]}
  - {name: lamp, parent: Room, prop: lamp, position: [-2.65, 0, -0.9]}
  - {name: rug, parent: Room, prop: box, size: [2.6, 0.01, 1.9], position: [0.1, 0, 0], colour: "#8fa7b8", collider: none}
  - {name: sign, parent: Room, prop: box, size: [0.6, 0.6, 0.02], position: [1.7, 1.5, -2.79], colour: "#2f9a6a", collider: none}
  - {name: sign_upright, parent: sign, prop: box, size: [0.13, 0.42, 0.03], position: [0, 0.09, 0.01], colour: "#ffffff", collider: none}
  - {name: sign_across, parent: sign, prop: box, size: [0.42, 0.13, 0.03], position: [0, 0.235, 0.011], colour: "#ffffff", collider: none}
expect:
  - {eventually: "stance(walter, sitting)", within: 60}
  - {never: "walter.trust < 0 or walter.trust > 1 or walter.minutes < 0"}
  - {eventually: "walter.score >= 0 and walter.score <= 100", within: 600}
