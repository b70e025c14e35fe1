package server_test

import (
	"context"
	"errors"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/server"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func teamOf(text string) team.Named {
	return team.Named{Name: "mine.txt", Team: must(team.Parse(text))}
}

const (
	// trapper holds Steel types in battle without showing it.
	trapper = "Magnezone\nAbility: Magnet Pull\nEVs: 4 HP\n- Thunderbolt\n"
	steel   = "Scizor\nAbility: Technician\nEVs: 4 HP\n- U-turn\n- Bullet Punch\n\nGolden (Gholdengo)\nAbility: Good as Gold\nEVs: 4 HP\n- Shadow Ball\n"
)

func join(t *testing.T, address, name string) *server.Client {
	c := must(server.Dial(t.Context(), address, name))
	t.Cleanup(c.Close)
	return c
}

func wantKey(t *testing.T, err error, key message.Key) {
	t.Helper()
	if message.KeyOf(err) != key {
		t.Errorf("got %v, want %s", err, key)
	}
}

// meet has the guest challenge the host, and returns each one's side of the battle.
func meet(t *testing.T, host, guest *server.Client, hostName string) (ofHost, ofGuest *server.Battle) {
	var both sync.WaitGroup
	both.Go(func() { ofHost = must(host.Accept(t.Context(), teamOf(trapper))) })
	ofGuest = must(guest.Challenge(t.Context(), hostName, teamOf(steel)))
	both.Wait()
	return ofHost, ofGuest
}

func TestOnARealServer(t *testing.T) {
	local := must(server.StartLocal(t.Context(), showdowntest.Need(t), 0))
	defer local.Close()
	if host, _, _ := net.SplitHostPort(local.Address); host != "127.0.0.1" {
		t.Fatalf("the server is at %s", local.Address)
	}
	bot, ada := join(t, local.Address, "Bot"), join(t, "http://"+local.Address, "Ada L.")

	t.Run("a hidden trap brings a new request, and the battle is finished", func(t *testing.T) {
		ofBot, ofAda := meet(t, bot, ada, "bot")
		var playing sync.WaitGroup
		playing.Go(func() { must(0, ofBot.Play(t.Context(), control.MaxPower(1))) })
		must(0, ofAda.Play(t.Context(), match.PlayerFunc(func(v *observe.View) battle.Action {
			if switches := v.Legal & battle.Switches; switches != 0 {
				return switches.Nth(0)
			}
			return v.Legal.Nth(0)
		})))
		playing.Wait()
		trapped := slices.ContainsFunc(ofAda.Log(), func(line string) bool { return strings.HasPrefix(line, "|error|[Unavailable") })
		if winner := ofBot.View().Winner; winner == observe.Nobody || winner != 1-ofAda.View().Winner || !trapped || ofAda.Invalid+ofBot.Invalid > 0 {
			t.Errorf("the battle went:\n%s", strings.Join(ofAda.Log(), "\n"))
		}
		if ofBot.Foe != "Ada L." || ofAda.Foe != "Bot" {
			t.Errorf("%q met %q", ofAda.Foe, ofBot.Foe)
		}
	})
	t.Run("an interrupted player forfeits", func(t *testing.T) {
		ofBot, ofAda := meet(t, bot, ada, "Bot")
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if err := ofAda.Play(ctx, control.Random(1)); !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
		if err := ofBot.Play(t.Context(), control.Random(1)); err != nil || ofBot.View().Winner != observe.Me {
			t.Errorf("the winner is %d: %v", ofBot.View().Winner, err)
		}
	})
	t.Run("challengers wait in line", func(t *testing.T) {
		var guests sync.WaitGroup
		for _, name := range []string{"Bea", "Cai", "Dan"} {
			guest := join(t, local.Address, name)
			guests.Go(func() {
				must(0, must(guest.Challenge(t.Context(), "Bot", teamOf(steel))).Play(t.Context(), control.Random(2)))
			})
		}
		var met []string
		for range 3 {
			b := must(bot.Accept(t.Context(), teamOf(trapper)))
			met = append(met, must(b.Foe, b.Play(t.Context(), control.Random(3))))
		}
		if guests.Wait(); !slices.Equal(slices.Sorted(slices.Values(met)), []string{"Bea", "Cai", "Dan"}) {
			t.Errorf("the bot met %q", met)
		}
	})
	t.Run("refusals name their cause", func(t *testing.T) {
		_, err := server.Dial(t.Context(), local.Address, "BOT")
		wantKey(t, err, "server.name.taken")
		_, err = server.Dial(t.Context(), local.Address, "Guest 7")
		wantKey(t, err, "server.name.guest")
		_, err = ada.Challenge(t.Context(), "Nobody", teamOf(steel))
		wantKey(t, err, "server.absent")
		_, err = bot.Challenge(t.Context(), "bot", teamOf(steel))
		wantKey(t, err, "server.self")
		if err := ada.Validate(t.Context(), teamOf(trapper+"- Spore\n")); !message.Refused(err) || !strings.Contains(err.Error(), "mine.txt") || !strings.Contains(err.Error(), "Spore") {
			t.Errorf("an illegal team gets %v", err)
		}
		_, port, _ := net.SplitHostPort(local.Address)
		_, err = server.StartLocal(t.Context(), showdowntest.Need(t), must(net.LookupPort("tcp", port)))
		wantKey(t, err, "server.port")
	})
	t.Run("a server that goes is noticed", func(t *testing.T) {
		ofBot, _ := meet(t, bot, ada, "Bot")
		local.Close()
		wantKey(t, ofBot.Play(t.Context(), control.Random(1)), "server.lost")
		_, err := server.Dial(t.Context(), local.Address, "Bot")
		wantKey(t, err, "server.unreachable")
	})
}
