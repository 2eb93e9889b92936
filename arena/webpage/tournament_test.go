package webpage_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grimoire/arena/tournament"
)

func TestATournamentsPageHasItsStandings(t *testing.T) {
	tab, folder := newBrowser(t), t.TempDir()
	const hostile = `<img src=x onerror=console.log(1)>"'&amp;{{.}}`
	bot := write(t, filepath.Join(folder, hostile+".lua"),
		"local N = param(\"N\", 2, 1, 3)\n"+
			"function tick(world) if world.tick == 9 then secret_function() end return move(\"up\") end")
	for name, c := range map[string]struct {
		args []string
		part string
	}{
		"league":     {[]string{"tournament", bot, "cinder", "stalker", "--rounds", "3"}, "polyline"},
		"knockout":   {[]string{"tournament", bot, "cinder", "stalker", "--format", "knockout"}, ".won"},
		"comparison": {[]string{"compare", bot, "stalker", "--against", "cinder"}, ".matrix"},
		"tuning":     {[]string{"tune", bot, "--against", "cinder", "--matches", "40"}, "polygon"},
	} {
		t.Run(name, func(t *testing.T) {
			b, file, page := tab.in(t), filepath.Join(folder, name+".tournament"), filepath.Join(folder, name+".html")
			grimoire(t, append(c.args, "--seed", "1", "--set", "max_ticks=60", "--out", file)...)
			type standing struct {
				Rank int
				Bot  string
				tournament.Totals
			}
			want := decode[struct {
				Summary   string
				Standings []standing
			}](t, grimoire(t, "results", file, "--json", "--html", page))
			b.do(phone)
			b.open(page, "")
			rows := ask[[][]string](b, `[...document.querySelectorAll("#standings tbody tr")].map(row =>
				[...row.querySelectorAll("span, td")].map(cell => cell.textContent))`)
			for i, s := range want.Standings {
				cells := []string{strconv.Itoa(s.Rank), s.Bot, tournament.Figure(s.Points), strconv.Itoa(s.Matches)}
				if got := slices.Concat(rows[i][:2], rows[i][5:7]); !slices.Equal(got, cells) {
					t.Errorf("row %d is %q, and not %q", i, got, cells)
				}
			}
			if b.text("#summary") != want.Summary || !strings.Contains(b.text("#standings"), hostile) {
				t.Errorf("the page says %q", b.text("main"))
			}
			if len(b.texts(c.part)) == 0 || ask[int](b, "Math.max(document.body.scrollWidth, innerWidth)") > 390 {
				t.Errorf("the page lacks %s, or is too wide for a phone", c.part)
			}
			for _, leak := range []string{"secret_", folder, "ZgotmplZ", "NaN"} {
				if strings.Contains(read(t, page), leak) {
					t.Errorf("the page holds %q", leak)
				}
			}
		})
	}
}
