attributes: {liquid: 1}
spots:
  - {name: middle, kind: grasp, from: [0, 0.37, 0]}
moving:
  - {name: liquid, by: liquid, motion: scale, seconds: 3}
interactions:
  - name: drink
    with: ["?share: number = 0.25"]
    needs: "?it.liquid > 0"
    steps:
      - "take(?it)"
      - "par { drink(?it, 0.6 + 2 * ?share) } and { wait 1.2; ?it.liquid = max(0, ?it.liquid - ?share) }"
