package art

import (
	"grimoire/arena/artwork"
	"grimoire/arena/games/ritual"
)

var figures = [...]artwork.Figure{
	ritual.Summoner:  {Size: 1.5, Sprite: sprites.ThreeViews("summoner").Picture},
	ritual.Dragon:    {Size: 1.35, Sprite: sprites.InProfile("dragon", 20).Picture},
	ritual.Mole:      {Size: 1.05, Sprite: sprites.InProfile("mole", 5).Picture},
	ritual.Cat:       {Size: 1.1, Sprite: sprites.InProfile("cat", 10).Picture},
	ritual.Spectre:   {Size: 1.1, Sprite: sprites.InProfile("spectre", 14).Picture},
	ritual.Arrow:     {Size: 1.05, Sprite: sprites.InProfile("arrow", 90).Picture},
	ritual.Wolf:      {Size: 1.25, Sprite: sprites.InProfile("wolf", 20).Picture},
	ritual.Mouse:     {Size: 0.95, Sprite: sprites.InProfile("mouse", 20).Picture},
	ritual.Armadillo: {Size: 1.15, Sprite: sprites.InProfile("armadillo", 18).Picture},
}
