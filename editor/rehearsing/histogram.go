package rehearsing

import (
	"fmt"

	"fyne.io/fyne/v2"

	"troupe/editor/ui"
	"troupe/projects/rehearsal"
	"troupe/runtime/scene"
)

// drawHistogram shows when an expectation was met, and when it failed. Failures are hollow, so colour is not all.
func drawHistogram(p *ui.Painter, r ui.Rect, report *rehearsal.Report, expectation int) {
	const spans = 20
	met, failed, end := report.Histogram(expectation, spans)
	small := ui.Pen{Colour: p.Dim, Size: 11}
	right := ui.Pen{Colour: p.Dim, Size: 11, Align: fyne.TextAlignTrailing}
	title := "WHEN IT WAS SETTLED"
	if report.Results[expectation].Demand == scene.Eventually {
		title = "WHEN IT WAS MET"
	}
	p.Name(r, "rehearsal-histogram", fmt.Sprint(met, failed))
	top := r.CutTop(20)
	p.Text(top.CutRight(34), "failed", small)
	p.Box(top.CutRight(14).Middle(8, 8), ui.Fade(p.Red, 0x30), p.Red, 1, 0)
	p.Text(top.CutRight(30), "met", small)
	p.Fill(top.CutRight(14).Middle(8, 8), p.Green, 0)
	ui.DrawHeading(p, top, title)

	tallest := 1
	for i := range spans {
		tallest = max(tallest, met[i]+failed[i])
	}
	scale := r.CutLeft(small.Width(fmt.Sprint(tallest)) + 7)
	p.Text(ui.Rect{X: scale.X, Y: scale.Y - 4, W: scale.W, H: 14}, fmt.Sprint(tallest), small)
	axis := r.CutBottom(16)
	p.Text(axis, "0", small)
	p.Text(axis, fmt.Sprintf("%.1f", end/2), ui.Pen{Colour: p.Dim, Size: 11, Align: fyne.TextAlignCenter})
	p.Text(axis, fmt.Sprintf("%.1f s", end), right)
	p.Fill(r.CutBottom(1), p.Faint, 0)
	width := r.W / spans
	height := func(count int) float32 { return max(3, r.H*float32(count)/float32(tallest)) }
	for i := range spans {
		column := ui.Rect{X: r.X + float32(i)*width, Y: r.Y, W: width, H: r.H}.Inset(1, 0)
		if failed[i] > 0 {
			p.Box(column.CutBottom(height(failed[i])), ui.Fade(p.Red, 0x30), p.Red, 1, 0)
		}
		if met[i] > 0 {
			p.Fill(column.CutBottom(height(met[i])), p.Green, 0)
		}
	}
}
