package remote

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"grimoire/arena"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A Server says how to reach NATS.
type Server struct {
	// URL may hold USER:PASSWORD@ or TOKEN@. The servers of a cluster are separated by commas.
	URL string
	// Login is USER:PASSWORD or TOKEN, for a URL that holds neither.
	Login string
	// These name files, or are empty.
	Credentials, Authority, Certificate, Key string
	// Notify is told, in a sentence, when and why work waits or goes on. Any goroutine may call it.
	Notify func(string)
}

var errBadURL = errors.New("the NATS address is not like nats://HOST:PORT, tls://USER:PASSWORD@HOST:PORT or " +
	"nats://TOKEN@HOST; in a password, write / ? # , and % as %2F %3F %23 %2C and %25")

// hosts is the URL without its secrets.
// One that might be misread is refused unquoted, as part of a password could pass for a host.
func (s Server) hosts() (string, error) {
	var hosts []string
	for address := range strings.SplitSeq(s.URL, ",") {
		address = strings.TrimSpace(address)
		if !strings.Contains(address, "://") {
			address = "nats://" + address
		}
		parsed, err := url.Parse(address)
		if err != nil || parsed.Hostname() == "" || parsed.Scheme != "nats" && parsed.Scheme != "tls" ||
			strings.Trim(parsed.Path, "/")+parsed.RawQuery+parsed.Fragment != "" ||
			parsed.User == nil && strings.Contains(s.URL, "@") {
			return "", errBadURL
		}
		hosts = append(hosts, parsed.Host)
	}
	return strings.Join(hosts, ","), nil
}

func (s Server) security() (options []nats.Option) {
	if user, password, both := strings.Cut(s.Login, ":"); !strings.Contains(s.URL, "@") && both {
		options = append(options, nats.UserInfo(user, password))
	} else if !strings.Contains(s.URL, "@") {
		options = append(options, nats.Token(s.Login))
	}
	if s.Credentials != "" {
		options = append(options, nats.UserCredentials(s.Credentials))
	}
	if s.Authority != "" {
		options = append(options, nats.RootCAs(s.Authority))
	}
	if s.Certificate != "" || s.Key != "" {
		options = append(options, nats.ClientCert(s.Certificate, s.Key))
	}
	return options
}

// A link is a connection that mends itself for as long as that can help.
type link struct {
	conn    *nats.Conn
	js      jetstream.JetStream
	jobs    jetstream.Stream
	parts   jetstream.ObjectStore
	build   build
	catalog arena.Catalog
	hosts   string
	notify  func(string)
	// inOutage says that the cluster was last found without its queue.
	inOutage atomic.Bool
	// life ends, with the cause, when the link is closed or the server refuses it.
	life context.Context
	end  context.CancelCauseFunc
}

func connect(ctx context.Context, catalog arena.Catalog, server Server, role string) (_ *link, err error) {
	l := &link{catalog: catalog, notify: server.Notify}
	if l.hosts, err = server.hosts(); err != nil {
		return nil, err
	}
	if l.build, err = thisBuild(catalog); err != nil {
		return nil, err
	}
	l.life, l.end = context.WithCancelCause(context.Background())
	if l.conn, err = nats.Connect(server.URL, append(server.security(), l.behaviour(role)...)...); err != nil {
		return nil, l.explain(err)
	}
	ctx, release := l.bind(ctx)
	defer release()
	l.js, err = jetstream.New(l.conn, jetstream.WithDefaultTimeout(requestTime),
		jetstream.WithPublishAsyncTimeout(requestTime), jetstream.WithPublishAsyncMaxPending(2*MaxJobs))
	if err == nil {
		err = l.awaitQueue(ctx)
	}
	if err != nil {
		defer l.close()
		return nil, l.failure(ctx, err)
	}
	return l, nil
}

func (l *link) behaviour(role string) []nats.Option {
	return []nats.Option{
		nats.Name("grimoire " + role), nats.Timeout(requestTime), nats.PingInterval(2 * requestTime),
		nats.NoCallbacksAfterClientClose(),
		// Nothing is held back while the server is away: by its return, it would be stale.
		nats.MaxReconnects(-1), nats.ReconnectWait(heartbeat / 4), nats.ReconnectBufSize(-1),
		nats.DisconnectErrHandler(func(conn *nats.Conn, _ error) {
			if !conn.IsClosed() {
				l.notify("Lost the NATS server at " + l.hosts + ". Waiting for it.")
			}
		}),
		nats.ReconnectHandler(func(*nats.Conn) { l.notify("The NATS server is back.") }),
		nats.ClosedHandler(func(conn *nats.Conn) {
			l.end(l.explain(errors.Join(nats.ErrConnectionClosed, conn.LastError())))
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			if errors.Is(err, nats.ErrPermissionViolation) {
				l.end(l.explain(err))
			}
		}),
	}
}

func (l *link) close() {
	l.end(context.Canceled)
	l.conn.Close()
}

// bind returns a context that also ends with the link.
func (l *link) bind(ctx context.Context) (_ context.Context, release func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	stop := context.AfterFunc(l.life, func() { cancel(context.Cause(l.life)) })
	return ctx, func() {
		stop()
		cancel(nil)
	}
}

// failure prefers the reason why a bound context ended to the error that this led to.
func (l *link) failure(ctx context.Context, err error) error {
	if l.life.Err() != nil {
		return context.Cause(l.life)
	} else if ctx.Err() != nil {
		return ctx.Err()
	}
	return l.explain(err)
}

func (l *link) explain(err error) error {
	said := strings.ReplaceAll(strings.ReplaceAll(err.Error(), "nats: ", ""), "\n", ": ")
	switch {
	case errors.Is(err, nats.ErrNoServers):
		return fmt.Errorf("no NATS server answers at %s; start one with nats-server --jetstream", l.hosts)
	case errors.Is(err, nats.ErrAuthorization) || strings.Contains(strings.ToLower(said), nats.AUTHORIZATION_ERR):
		said = "refuses the login; check the user and password, token or credentials file"
	case errors.Is(err, nats.ErrPermissionViolation):
		said = "gives this user no permission: " + said
	case errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled) ||
		errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount):
		said = "has no JetStream for this user; start it with --jetstream, and enable that for the account"
	default:
		said = "cannot be used: " + said
	}
	return fmt.Errorf("the NATS server at %s %s", l.hosts, said)
}

func (l *link) request(ctx context.Context, subject string, data []byte) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*heartbeat)
	defer cancel()
	answer, err := l.conn.RequestWithContext(ctx, subject, data)
	if err != nil {
		return "", err
	}
	return string(answer.Data), nil
}

// pause reports whether the time passed before the context ended.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
