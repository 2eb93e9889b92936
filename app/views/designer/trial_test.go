package designer

import (
	"slices"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games/death"
	"grimoire/arena/games/death/team"
)

func TestANewTypeCapturesFlagsInItsTrial(t *testing.T) {
	for name, shape := range map[string][]string{
		"dot": {"@"}, "usual": starterType.Shape, "slab": {"@####", "#####", "#####", "#####"},
		"walled in": {"###", "#@#", "###"},
	} {
		roster := team.Team{Types: []team.Type{{Name: name, Code: "unit.lua", Count: starterType.Count, Shape: shape}}}
		bot := botcode.Bot{
			Name: "mine", Entry: botcode.TeamFile,
			Files: map[string]string{botcode.TeamFile: roster.Text(), "unit.lua": starterCode},
		}
		settings, err := arena.ParseSettings(Game(), slices.Concat(Game().Info().EqualMeans, TrialSettings))
		setup := arena.Setup{Settings: settings, Bots: []botcode.Bot{bot, bot}}
		if err == nil {
			err = setup.Complete(Game())
		}
		if err != nil {
			t.Fatal(err)
		}
		Stage(&setup, Dummy())
		run := arena.Start(Game(), &setup)
		scripts := arena.NewScripts(run)
		record, err := run.Record(t.Context(), scripts)
		scripts.Close()
		if err != nil {
			t.Fatal(err)
		}
		if flags := record.Result.Seats[0].Points; flags == 0 {
			t.Errorf("%s: no flags in %d ticks", name, record.Result.Ticks)
		} else {
			t.Log(name, flags, record.Result.Ticks)
		}
		if timeline, _ := record.Timeline(Game().Info()); len(
			UnitsOf(timeline, roster.Types[0].Name)) != starterType.Count {
			t.Errorf("%s: not all its units were found", name)
		}
	}
}

func TestGaugesStayInRangeWhateverTheSettings(t *testing.T) {
	for _, setting := range Game().Settings() {
		for _, value := range []int{setting.Min, setting.Max} {
			tuning := death.NewTuning(arena.Settings{setting.Name: value})
			for i, share := range sharesOf(tuning, gaugesOf(tuning, tuning.Traits(5, 900), 1), 1) {
				if !(share >= 0 && share <= 1) {
					t.Errorf("with %s=%d, bar %d is %v full", setting.Name, value, i, share)
				}
			}
		}
	}
}
