title: The burning platform
floor: [0, 0]
sky: {like: evening}
clock: 0.2
camera: {position: [8, 19, 46], target: [0, 1, 6], angle: 38}
controls:
  - {key: "n", label: The house, do: "go_to_scene(house)"}
attributes: {alarm: false, saved: 0}
scripts: [fire]
goals: [perform drill()]
entities:
  - {name: sea, prop: box, size: [400, 0.2, 400], position: [0, -0.6, 0], colour: "#2d5f80", collider: none}
  - {name: Platform}
  - {name: deck, parent: Platform, prop: box, size: [30, 0.4, 16], position: [0, 2.6, 0], colour: "#8b9099"}
  - {name: leg_1, parent: Platform, prop: cylinder, size: [1.8, 3, 1.8], position: [-13, -0.4, -6], colour: "#c9a227"}
  - {name: leg_2, parent: Platform, prop: cylinder, size: [1.8, 3, 1.8], position: [13, -0.4, -6], colour: "#c9a227"}
  - {name: leg_3, parent: Platform, prop: cylinder, size: [1.8, 3, 1.8], position: [-13, -0.4, 6], colour: "#c9a227"}
  - {name: leg_4, parent: Platform, prop: cylinder, size: [1.8, 3, 1.8], position: [13, -0.4, 6], colour: "#c9a227"}
  - {name: leg_5, parent: Platform, prop: cylinder, size: [1.8, 3, 1.8], position: [0, -0.4, 6], colour: "#c9a227"}
  - {name: cabin, parent: Platform, prop: shed, size: [5, 3, 3.4], position: [-11, 3, -5.8], colour: "#d8dde2", collider: box}
  - {name: derrick, parent: Platform, prop: lift, size: [2.6, 9, 2.6], position: [8, 3, -5.8], colour: "#b8432f", collider: box}
  - {name: tank_1, parent: Platform, prop: barrel, size: [2.6, 2.6, 2.6], position: [-2.2, 3, -5.8], colour: "#59606b"}
  - {name: tank_2, parent: Platform, prop: barrel, size: [2.6, 2.6, 2.6], position: [1.2, 3, -5.8], colour: "#59606b"}
  - {name: back_rail, parent: Platform, prop: fence, size: [30, 1.1, 0.12], position: [0, 3, -7.9], colour: "#e8c23a"}
  - {name: front_rail, parent: Platform, prop: fence, size: [12, 1.1, 0.12], position: [0, 3, 7.9], colour: "#e8c23a"}

  - {name: west_rail, parent: Platform, prop: fence, size: [16, 1.1, 0.12], position: [-14.9, 3, 0], facing: 90, colour: "#e8c23a"}
  - {name: west_corner, parent: Platform, prop: fence, size: [5, 1.1, 0.12], position: [-12.5, 3, 7.9], colour: "#e8c23a"}
  - {name: west_stairs, parent: Platform, prop: stairs, size: [4, 3, 5.4], position: [-8, 0, 10.7], colour: "#8b9099"}
  - {name: west_jetty, parent: Platform, prop: floor, size: [6, 0.2, 4], position: [-8, -0.2, 15.2]}
  - {name: west_hull, prop: sphere, size: [9, 2.2, 3], position: [-8, -1.3, 18.3], colour: "#f06a1e", collider: none}
  - {name: west_canopy, parent: west_hull, prop: box, size: [4.8, 1.3, 2], position: [0, 1.5, 0], colour: "#f4f1e8", collider: none}
  - {name: west_windows, parent: west_hull, prop: box, size: [4.2, 0.4, 2.06], position: [0, 2.15, 0], colour: "#25405a", collider: none}
  - {name: west_funnel, parent: west_hull, prop: cylinder, size: [0.7, 0.9, 0.7], position: [-1.0, 2.8, 0], colour: "#f06a1e", collider: none}
  - {name: west_boat, prop: zone, class: boat, size: [6, 2, 1.6], position: [-8, -0.05, 16.4]}

  - {name: east_rail, parent: Platform, prop: fence, size: [16, 1.1, 0.12], position: [14.9, 3, 0], facing: 90, colour: "#e8c23a"}
  - {name: east_corner, parent: Platform, prop: fence, size: [5, 1.1, 0.12], position: [12.5, 3, 7.9], colour: "#e8c23a"}
  - {name: east_stairs, parent: Platform, prop: stairs, size: [4, 3, 5.4], position: [8, 0, 10.7], colour: "#8b9099"}
  - {name: east_jetty, parent: Platform, prop: floor, size: [6, 0.2, 4], position: [8, -0.2, 15.2]}
  - {name: east_hull, prop: sphere, size: [9, 2.2, 3], position: [8, -1.3, 18.3], colour: "#f06a1e", collider: none}
  - {name: east_canopy, parent: east_hull, prop: box, size: [4.8, 1.3, 2], position: [0, 1.5, 0], colour: "#f4f1e8", collider: none}
  - {name: east_windows, parent: east_hull, prop: box, size: [4.2, 0.4, 2.06], position: [0, 2.15, 0], colour: "#25405a", collider: none}
  - {name: east_funnel, parent: east_hull, prop: cylinder, size: [0.7, 0.9, 0.7], position: [1.0, 2.8, 0], colour: "#f06a1e", collider: none}
  - {name: east_boat, prop: zone, class: boat, size: [6, 2, 1.6], position: [8, -0.05, 16.4]}

  - {name: Fire}
  - {name: glow, parent: Fire, prop: light, position: [-0.5, 7.5, -3.5], light: {colour: "#ff8a30", strength: 4, range: 18}}
  - {name: flame_1, parent: Fire, like: flame, position: [-2.6, 4.9, -5.5]}
  - {name: flame_2, parent: Fire, like: flame, position: [-1.7, 4.9, -6]}
  - {name: flame_3, parent: Fire, like: flame, position: [-2.2, 4.9, -5], colour: "#ffc93a"}
  - {name: flame_4, parent: Fire, like: flame, position: [0.8, 4.9, -5.4]}
  - {name: flame_5, parent: Fire, like: flame, position: [1.7, 4.9, -6]}
  - {name: flame_6, parent: Fire, like: flame, position: [1.3, 4.9, -5], colour: "#ffc93a"}
  - {name: smoke_1, parent: Fire, like: smoke, position: [-2.2, 6, -6.4]}
  - {name: smoke_2, parent: Fire, like: smoke, position: [-2, 6, -6.6]}
  - {name: smoke_3, parent: Fire, like: smoke, position: [1.2, 6, -6.4]}
  - {name: smoke_4, parent: Fire, like: smoke, position: [1.4, 6, -6.6]}
  - {name: smoke_5, parent: Fire, like: smoke, position: [-0.5, 6, -6.6]}
expect:
  - {eventually: "world.saved == 300", within: 240}
