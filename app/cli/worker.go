package cli

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/spf13/cobra"

	"grimoire/arena/batch"
	"grimoire/arena/games"
	"grimoire/arena/worker/remote"
)

// loginVariable keeps a secret off the command line, which the machine's other users can see.
const loginVariable = "GRIMOIRE_NATS_LOGIN"

// natsFlags say how to reach a NATS server.
type natsFlags struct{ remote.Server }

func (n *natsFlags) add(command *cobra.Command, purpose string) {
	flags := command.Flags()
	flags.StringVar(&n.URL, "nats", "", purpose+" the NATS server at `URL`")
	flags.StringVar(&n.Credentials, "nats-creds", "", "log in to NATS with the credentials `FILE`")
	flags.StringVar(&n.Authority, "nats-ca", "", "require TLS for NATS, and trust the certificates in `FILE`")
	flags.StringVar(&n.Certificate, "nats-cert", "", "log in to NATS with the TLS certificate in `FILE`")
	flags.StringVar(&n.Key, "nats-key", "", "the `FILE` with the key of --nats-cert")
}

func (n *natsFlags) check(command *cobra.Command) error {
	switch {
	case n.URL == "" && (command.Flags().Changed("nats") || n.Credentials+n.Authority+n.Certificate+n.Key != ""):
		return usageError{errors.New("--nats needs the server's URL")}
	case (n.Certificate == "") != (n.Key == ""):
		return usageError{errors.New("--nats-cert and --nats-key go together")}
	}
	return nil
}

func (n *natsFlags) server(command *cobra.Command) remote.Server {
	var printing sync.Mutex
	server := n.Server
	server.Login = os.Getenv(loginVariable)
	server.Notify = func(notice string) {
		printing.Lock()
		defer printing.Unlock()
		command.PrintErrln(oneLine(notice))
	}
	return server
}

// dial returns nil when matches are to be played on this machine.
func (n *natsFlags) dial(command *cobra.Command, jobs int) (*remote.Coordinator, error) {
	if err := n.check(command); err != nil || n.URL == "" {
		return nil, err
	}
	if jobs > remote.MaxJobs {
		return nil, usageError{fmt.Errorf("with --nats, --jobs must be at most %d, not %d", remote.MaxJobs, jobs)}
	}
	return remote.Dial(command.Context(), games.All, n.server(command))
}

func workerCommand() *cobra.Command {
	var nats natsFlags
	var jobs int
	command := &cobra.Command{
		Use:   "worker --nats URL",
		Short: "Play matches for tournaments that run on other machines",
		Long: "Play the matches that tournament, compare and tune put on a NATS server with --nats, until Ctrl+C.\n" +
			"It runs only sandboxed Lua, and must be the same build of Grimoire as they are.\n" +
			"To log in, put USER:PASSWORD or a token in the URL, or in " + loginVariable + ".",
		Example: "  grimoire worker --nats nats://hub:4222",
		Args:    cobra.ArbitraryArgs, // cobra would quote a stray one, which is likely a URL with its password
		RunE: action(func(command *cobra.Command, args []string) error {
			if nats.URL == "" || len(args) > 0 {
				return usageError{errors.New("give the server's URL with --nats, and no other arguments")}
			}
			if err := errors.Join(checkJobs(jobs), nats.check(command)); err != nil {
				return err
			}
			return remote.Work(command.Context(), games.All, nats.server(command), batch.Jobs(jobs))
		}),
	}
	nats.add(command, "take matches from")
	addJobsFlag(command, &jobs)
	return command
}
