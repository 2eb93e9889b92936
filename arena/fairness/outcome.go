package fairness

import (
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
)

// An outcome is a match's result in terms of the original map.
type outcome struct {
	index, ticks int
	// spawns holds the result of the seat that had each spawn.
	spawns []arena.SeatResult
	deaths []grid.Point
	// unable counts the seats whose bots could not play.
	unable int
}

func (f fixture) outcome(info *gameinfo.Info, record *arena.Record) outcome {
	o := outcome{index: f.index, ticks: record.Result.Ticks, spawns: make([]arena.SeatResult, len(f.spawns))}
	orders := countOrders(record)
	for seat, spawn := range f.spawns {
		result := record.Result.Seats[seat]
		o.spawns[spawn] = result
		if result.Late > 0 || result.Errors > 0 && result.Errors >= orders[seat] {
			o.unable++
		}
	}
	for _, at := range leaderDeaths(info, record.Chunks) {
		o.deaths = append(o.deaths, turnBack(at, record.Setup.Map, orientations[f.orientation]))
	}
	return o
}

// countOrders gives the number of turns in which each seat gave an order.
func countOrders(record *arena.Record) []int {
	orders := make([]int, len(record.Result.Seats))
	for _, chunk := range record.Chunks {
		for e := range chunk.Events() {
			if e.Type == event.Ordered {
				orders[e.Seat]++
			}
		}
	}
	return orders
}

// leaderDeaths returns where each leader, or each unit of a game without leaders, stood when it left the board.
func leaderDeaths(info *gameinfo.Info, chunks []event.Chunk) (deaths []grid.Point) {
	leaders := map[event.ID]grid.Point{}
	for _, chunk := range chunks {
		for e := range chunk.Events() {
			switch e.Type {
			case event.Spawned:
				if info.Embodies(e.Code) {
					leaders[e.Entity] = e.At
				}
			case event.Moved:
				if _, leads := leaders[e.Entity]; leads {
					leaders[e.Entity] = e.At
				}
			case event.Removed:
				if at, leads := leaders[e.Entity]; leads {
					deaths = append(deaths, at)
				}
			default:
			}
		}
	}
	return deaths
}
