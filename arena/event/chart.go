package event

import "math"

// The limits on what one seat may chart in a match.
const (
	MaxCharts         = 16
	MaxChartNameBytes = 40
)

// NewChartAllowance is for the figures that a bot charts.
func NewChartAllowance() Allowance {
	return Allowance{what: "chart figures", perTick: MaxMarksPerTick, bytesLeft: MaxMarkBytes}
}

// ChartEvent is the Charted event of a number, but for its seat and name.
func ChartEvent(number float64) Event {
	bits := math.Float64bits(number)
	return Event{Type: Charted, Code: int(int32(bits >> 32)), Value: int(int32(bits))}
}

// ChartedNumber is the number of a Charted event. A stranger's replay may hold one that is not finite.
func (e *Event) ChartedNumber() (number float64, isFinite bool) {
	number = math.Float64frombits(uint64(uint32(e.Code))<<32 | uint64(uint32(e.Value)))
	return number, !math.IsNaN(number) && !math.IsInf(number, 0)
}
