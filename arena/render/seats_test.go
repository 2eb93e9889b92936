package render_test

import (
	"bytes"
	"image/color"
	"testing"

	"grimoire/arena/games/nodes"
	nodesart "grimoire/arena/games/nodes/art"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
)

func TestMyBotAloneHasTheFirstColourInAnySeat(t *testing.T) {
	const seats = 30
	for mine := range seats {
		colours, firstEight := render.ColoursFor(mine), map[color.NRGBA]bool{}
		for seat := range seats {
			if (colours.Of(seat) == render.SeatColor(0)) != (seat == mine) || colours.IsMine(seat) != (seat == mine) {
				t.Errorf("with mine in seat %d, seat %d has %v", mine, seat, colours.Of(seat))
			}
			if seat < 8 {
				firstEight[colours.Of(seat)] = true
			}
		}
		if mine < 8 && len(firstEight) != 8 {
			t.Errorf("with mine in seat %d, eight seats have %d colours", mine, len(firstEight))
		}
	}
}

func TestOwnedTerrainTakesItsSeatsColour(t *testing.T) {
	draw := func(node byte, colours render.Colours) []byte {
		terrain, img := nodes.Rules{}.Info().OpenGround(), blankPicture()
		terrain.Set(tile(2, 2), node)
		frame := timeline.Frame{Scene: &timeline.Scene{Terrain: terrain}}
		render.New(nodes.Rules{}.Info(), nodesart.New()).Draw(img, frame, closeUp, render.Options{Colours: colours})
		return img.Pix
	}
	first := draw(nodes.FirstTeamsNode, render.Colours{})
	if bytes.Equal(draw(nodes.FirstTeamsNode+1, render.Colours{}), first) ||
		!bytes.Equal(draw(nodes.FirstTeamsNode+1, render.ColoursFor(1)), first) {
		t.Error("my node, in the second seat, lacks the first colour")
	}
}
