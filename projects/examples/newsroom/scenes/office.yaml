title: Office
floor: [44, 30]
sky: {like: day, sun_direction: 15, sun_height: 32, surface: paving}
camera: {position: [0.2, 7, 18.5], target: [0.3, 2.05, -0.6], angle: 29}
scripts: [tally, pace]
attributes:
  published: 0
  # Seconds for each job. They are read while the job is being done, so a change takes effect at once.
  job_times: {photograph: 8, write: 10, register: 4, correct: 20, illustrate: 50, sketch: 10, lay_out: 10, approve: 6}
controls:
  - {key: "1", label: Work faster, do: "scale_job_times(0.5)"}
  - {key: "2", label: Work slower, do: "scale_job_times(2)"}
entities:
  # To make someone rude, take std/dialog out of their scripts.
  - name: editor
    like: employee
    character: boss
    position: [4.05, 3.0, -2.2]
    seat: editor_chair
    scripts: [std/jobs, std/dialog, office, editing]
    attributes:
      does: [approve]
      rank: 3
      desk: editor_desk
      computer: editor_computer
      tray: editor_tray
      callers: editor_callers
      stories: [the giant marrow, the harbour fire, the mayor's lost cat, the bakers' strike, the singing cow, the flood in Mill Lane, the runaway tram]
      ideas: [a cartoon of the mayor, a weather map, a bigger masthead, a chart of fish prices]
  - name: journalist
    like: employee
    character: reporter
    position: [4.55, 0.02, 1.9]
    seat: journalist_chair
    scripts: [std/jobs, std/dialog, office, reporting]
    attributes:
      does: [cover]
      rank: 1
      desk: journalist_desk
      computer: journalist_computer
      tray: journalist_tray
      callers: journalist_callers
  - name: secretary
    like: employee
    character: clerk
    position: [1.65, 0.02, 1.9]
    seat: secretary_chair
    scripts: [std/jobs, std/dialog, office, organising]
    attributes:
      does: [see_through]
      rank: 2
      desk: secretary_desk
      computer: secretary_computer
      tray: secretary_tray
      callers: secretary_callers
    # The day begins with one story already in her tray.
    beliefs: ["in_tray(notes_2)", "in_tray(film_2)"]
    goals: ['perform do_job(see_through("the runaway tram", notes_2, film_2), journalist, 1) priority 11']
  - name: corrector
    like: employee
    character: elder
    position: [-4.15, 0.02, 1.9]
    seat: corrector_chair
    scripts: [std/jobs, std/dialog, office, correcting]
    attributes:
      does: [correct]
      rank: 1
      desk: corrector_desk
      computer: corrector_computer
      tray: corrector_tray
      callers: corrector_callers
  - name: graphic_designer
    like: employee
    character: artist
    position: [-1.25, 0.02, 1.9]
    seat: graphic_designer_chair
    scripts: [std/jobs, std/dialog, office, drawing]
    attributes:
      does: [illustrate, sketch]
      rank: 1
      desk: graphic_designer_desk
      computer: graphic_designer_computer
      tray: graphic_designer_tray
      callers: graphic_designer_callers
  - name: page_designer
    like: employee
    character: page_designer
    position: [-1.35, 3.0, -2.2]
    seat: page_designer_chair
    scripts: [std/jobs, std/dialog, office, laying_out]
    attributes:
      does: [set_text, set_pictures]
      rank: 1
      desk: page_designer_desk
      computer: page_designer_computer
      tray: page_designer_tray
      callers: page_designer_callers

  - {name: Papers}
  - {name: film_2, parent: Papers, prop: paper, position: [0.986, 0.795, 1.394], facing: 110, colour: "#f2c94c"}
  - {name: notes_2, parent: Papers, prop: paper, position: [0.986, 0.805, 1.394], facing: 110}
  - {name: film_1, parent: Papers, prop: paper, position: [3.7, 3.75, -1.74], facing: 110, colour: "#f2c94c"}
  - {name: notes_1, parent: Papers, prop: paper, position: [3.7, 3.76, -1.74], facing: 110}

  # A desk carries its chair, computer and tray, so each can be moved as one.
  - {name: editor_desk, prop: desk, size: [1.7, 0.75, 0.7], position: [3.4, 3.0, -2.2], facing: 110, colour: "#6b4428"}
  - {name: editor_chair, parent: editor_desk, prop: chair, position: [0, 0, 0.65], facing: 180, colour: "#7a2f2f"}
  - {name: editor_computer, parent: editor_desk, prop: computer, position: [0.03, 0.75, 0.1]}
  - {name: editor_tray, parent: editor_desk, prop: box, size: [0.28, 0.025, 0.36], position: [0.48, 0.75, 0.16], colour: "#39424e"}
  - {name: editor_callers, parent: editor_desk, prop: marker, position: [1.35, 0, 0.3]}
  - {name: journalist_desk, prop: desk, size: [1.7, 0.75, 0.7], position: [3.9, 0.02, 1.9], facing: 110}
  - {name: journalist_chair, parent: journalist_desk, prop: chair, position: [0, 0, 0.65], facing: 180, colour: "#b98a55"}
  - {name: journalist_computer, parent: journalist_desk, prop: computer, position: [0.03, 0.75, 0.1]}
  - {name: journalist_tray, parent: journalist_desk, prop: box, size: [0.28, 0.025, 0.36], position: [0.48, 0.75, 0.16], colour: "#39424e"}
  - {name: journalist_callers, parent: journalist_desk, prop: marker, position: [1.35, 0, 0.3]}
  - {name: secretary_desk, prop: desk, size: [1.7, 0.75, 0.7], position: [1.0, 0.02, 1.9], facing: 110}
  - {name: secretary_chair, parent: secretary_desk, prop: chair, position: [0, 0, 0.65], facing: 180, colour: "#d9a62e"}
  - {name: secretary_computer, parent: secretary_desk, prop: computer, position: [0.03, 0.75, 0.1]}
  - {name: secretary_tray, parent: secretary_desk, prop: box, size: [0.28, 0.025, 0.36], position: [0.48, 0.75, 0.16], colour: "#39424e"}
  - {name: secretary_callers, parent: secretary_desk, prop: marker, position: [1.35, 0, 0.3]}
  - {name: corrector_desk, prop: desk, size: [1.7, 0.75, 0.7], position: [-4.8, 0.02, 1.9], facing: 110}
  - {name: corrector_chair, parent: corrector_desk, prop: chair, position: [0, 0, 0.65], facing: 180, colour: "#a85f8a"}
  - {name: corrector_computer, parent: corrector_desk, prop: computer, position: [0.03, 0.75, 0.1]}
  - {name: corrector_tray, parent: corrector_desk, prop: box, size: [0.28, 0.025, 0.36], position: [0.48, 0.75, 0.16], colour: "#39424e"}
  - {name: corrector_callers, parent: corrector_desk, prop: marker, position: [1.35, 0, 0.3]}
  - {name: graphic_designer_desk, prop: desk, size: [1.7, 0.75, 0.7], position: [-1.9, 0.02, 1.9], facing: 110}
  - {name: graphic_designer_chair, parent: graphic_designer_desk, prop: chair, position: [0, 0, 0.65], facing: 180, colour: "#7a55a8"}
  - {name: graphic_designer_computer, parent: graphic_designer_desk, prop: computer, position: [0.03, 0.75, 0.1]}
  - {name: graphic_designer_tray, parent: graphic_designer_desk, prop: box, size: [0.28, 0.025, 0.36], position: [0.48, 0.75, 0.16], colour: "#39424e"}
  - {name: graphic_designer_callers, parent: graphic_designer_desk, prop: marker, position: [1.35, 0, 0.3]}
  - {name: page_designer_desk, prop: desk, size: [1.7, 0.75, 0.7], position: [-2.0, 3.0, -2.2], facing: 110}
  - {name: page_designer_chair, parent: page_designer_desk, prop: chair, position: [0, 0, 0.65], facing: 180, colour: "#dd6a48"}
  - {name: page_designer_computer, parent: page_designer_desk, prop: computer, position: [0.03, 0.75, 0.1]}
  - {name: page_designer_tray, parent: page_designer_desk, prop: box, size: [0.28, 0.025, 0.36], position: [0.48, 0.75, 0.16], colour: "#39424e"}
  - {name: page_designer_callers, parent: page_designer_desk, prop: marker, position: [1.35, 0, 0.3]}

  # The building is cut away: it has no front wall or roof, and the upper floor is a gallery at the back.
  - {name: Building}
  - {name: lift, parent: Building, prop: lift, size: [1.8, 5.5, 1.8], position: [-6.9, 0, -2.9], facing: 90, colour: "#3d6b66", attributes: {floors: [0, 2.95]}}
  - {name: ground_floor, parent: Building, prop: floor, size: [14.4, 0.02, 8.6], position: [-0.8, 0, -0.5], colour: "#c9a373"}
  - {name: upper_floor, parent: Building, prop: floor, size: [12.3, 0.2, 3.9], position: [0.15, 2.8, -2.85], colour: "#b08657"}
  - {name: back_wall, parent: Building, prop: wall, size: [14.6, 5.8, 0.2], position: [-0.8, 0, -4.9], colour: "#e8dcc0"}
  - {name: left_wall, parent: Building, prop: wall, size: [8.6, 1, 0.2], position: [-8, 0, -0.5], facing: 90, colour: "#e8dcc0"}
  - {name: right_wall, parent: Building, prop: wall, size: [4, 2.8, 0.2], position: [6.4, 0, -2.8], facing: 90, colour: "#e8dcc0"}
  - {name: entrance, parent: Building, prop: doorway, size: [1.7, 2.5, 0.2], position: [6.4, 0, 0.05], facing: 90, colour: "#e8dcc0"}
  - {name: low_wall, parent: Building, prop: wall, size: [2.9, 0.7, 0.2], position: [6.4, 0, 2.35], facing: 90, colour: "#e8dcc0"}
  - {name: front_wall, parent: Building, prop: wall, size: [14.6, 0.35, 0.2], position: [-0.8, 0, 3.9], colour: "#e8dcc0"}
  - {name: handrail, parent: Building, prop: box, size: [12.3, 0.04, 0.05], position: [0.15, 3.55, -0.95], colour: "#3d6b66"}
  - {name: end_wall, parent: Building, prop: wall, size: [3.9, 1.1, 0.2], position: [6.4, 2.8, -2.85], facing: 90, colour: "#e8dcc0"}
  - {name: pillar_1, parent: Building, prop: box, size: [0.1, 3.55, 0.1], position: [-5.90, 0, -0.95], colour: "#3d6b66"}
  - {name: pillar_2, parent: Building, prop: box, size: [0.1, 3.55, 0.1], position: [0.15, 0, -0.95], colour: "#3d6b66"}
  - {name: pillar_3, parent: Building, prop: box, size: [0.1, 3.55, 0.1], position: [6.20, 0, -0.95], colour: "#3d6b66"}
  - {name: window_1, parent: Building, prop: box, size: [1.7, 1.2, 0.04], position: [-3.8, 4.1, -4.79], colour: "#a9d4ee"}
  - {name: window_2, parent: Building, prop: box, size: [1.7, 1.2, 0.04], position: [-0.8, 4.1, -4.79], colour: "#a9d4ee"}
  - {name: window_3, parent: Building, prop: box, size: [1.7, 1.2, 0.04], position: [2.2, 4.1, -4.79], colour: "#a9d4ee"}

  - {name: Furnishings}
  - {name: archive_1, parent: Furnishings, prop: shelf, size: [1.8, 1.9, 0.34], position: [-3.2, 0.02, -4.55]}
  - {name: archive_2, parent: Furnishings, prop: shelf, size: [1.8, 1.9, 0.34], position: [-0.9, 0.02, -4.55]}
  - {name: archive_3, parent: Furnishings, prop: shelf, size: [1.8, 1.9, 0.34], position: [1.4, 0.02, -4.55]}
  - {name: library, parent: Furnishings, prop: shelf, size: [1.5, 1.9, 0.34], position: [5.2, 3, -4.55], colour: "#6b4428"}
  - {name: bench, parent: Furnishings, prop: chair, size: [1.5, 0.9, 0.48], position: [3.7, 0.02, -4.45], colour: "#3d6b66"}
  - {name: newsprint, parent: Furnishings, prop: crate, position: [5.6, 0.02, -4.2]}
  - {name: hall_lamp, parent: Furnishings, prop: lamp, position: [-4.8, 0.02, -4.45]}
  - {name: pot, parent: Furnishings, prop: barrel, scale: 0.5, position: [-7.3, 0.02, 3.1]}
  - {name: fern, parent: pot, prop: bush, scale: 0.65, position: [0, 0.45, 0]}

  - {name: Outside}
  - {name: street, parent: Outside, prop: marker, position: [7.6, 0, 0.6]}
  - {name: street_lamp, parent: Outside, prop: lamp, size: [0.5, 3.2, 0.5], position: [7.3, 0, -1.6], colour: "#39424e"}
  - {name: plane_tree, parent: Outside, prop: tree, position: [9.6, 0, -3.4]}
  - {name: lime_tree, parent: Outside, prop: tree, position: [-10.6, 0, -4], facing: 60, colour: "#7fae4f"}
  - {name: hedge, parent: Outside, prop: bush, position: [-9.2, 0, 0.5]}
expect:
  - {eventually: "world.published >= 1", within: 300}
  - {eventually: "world.published >= 2", within: 500}
  - {eventually: "position(editor).y < 1", within: 60}
  - {eventually: "is(?paper, paper) and holds(secretary, ?paper)", within: 200}
  - {at_end: "world.published >= time() / 300 - 1"}
  - {never: "count(is(?_, paper)) != 4"}
