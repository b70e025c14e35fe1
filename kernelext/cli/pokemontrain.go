package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/pokemon/digest"
	"github.com/samuel/samuel/kernelext/internal/pokemon/memory"
	"github.com/samuel/samuel/kernelext/internal/pokemon/netfile"
	"github.com/samuel/samuel/kernelext/internal/pokemon/series"
	"github.com/samuel/samuel/kernelext/internal/pokemon/trainrun"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// defaultPlan is what "pokemon train" does when no flag says otherwise.
var defaultPlan = learn.Plan{
	Net:   neural.Config{Width: 32, Blocks: 1, Heads: 2},
	Games: 25_000, Nodes: 350, Lambda: 0.92, Steps: 7000,
	Rounds: 1, RoundGames: 3000, RoundNodes: 3000, RoundSteps: 1200,
	Buffer: 1_600_000,
}

// A planCount is a whole number of a plan, with its flag and its range.
type planCount struct {
	flag        string
	value       *int
	least, most int
}

func countsOf(p *learn.Plan) []planCount {
	const most = 10_000_000
	return []planCount{
		{"width", &p.Net.Width, 1, neural.MaxWidth},
		{"blocks", &p.Net.Blocks, 1, neural.MaxBlocks},
		{"heads", &p.Net.Heads, 1, neural.MaxWidth},
		{"games", &p.Games, 0, most},
		{"steps", &p.Steps, 1, most},
		{"nodes", &p.Nodes, 1, most},
		{"rounds", &p.Rounds, 0, 1000},
		{"round-games", &p.RoundGames, 1, most},
		{"round-steps", &p.RoundSteps, 1, most},
		{"round-nodes", &p.RoundNodes, 1, most},
		{"buffer", &p.Buffer, 1000, most},
	}
}

// A netTraining is one run of "pokemon train".
type netTraining struct {
	app *app
	cmd *cobra.Command
	// These are flags, and so are the plan and the jobs of the run.
	dir, out, parent string
	imports          []string
	place            venueFlags

	learn.Run
}

func (a *app) pokemonTrain() *cobra.Command {
	t := &netTraining{app: a, Run: learn.Run{Plan: defaultPlan}}
	t.cmd = a.command("train [EXAMPLES...]", "learn", func(_ *cobra.Command, more []string) error {
		if len(more) > 0 && len(t.imports) == 0 {
			return message.Refusal("learn.stray", more[0])
		}
		t.imports = append(t.imports, more...) // as the shell leaves them after --examples *.examples
		return t.run()
	})
	flags, text := t.cmd.Flags(), a.lang.Text
	flags.StringVar(&t.dir, "dir", "", text("learn.flag.dir"))
	flags.StringVar(&t.out, "out", "", text("learn.flag.out"))
	for _, c := range countsOf(&t.Plan) {
		flags.IntVar(c.value, c.flag, *c.value, text(message.In("learn.flag", c.flag)))
	}
	flags.Float64Var(&t.Anchor, "anchor", 0.7, text("learn.flag.anchor"))
	flags.Float64Var(&t.Lambda, "lambda", t.Lambda, text("learn.flag.lambda"))
	flags.BoolVar(&t.Open, "open", false, text("learn.flag.open"))
	flags.StringVar(&t.parent, "from", "", text("learn.flag.from"))
	flags.StringArrayVar(&t.imports, "examples", nil, text("learn.flag.examples"))
	a.withVenueFlags(t.cmd, &t.place, series.Model)
	flags.IntVar(&t.Jobs, "jobs", min(runtime.GOMAXPROCS(0), maxJobs), text("learn.flag.jobs"))
	a.withSeed(t.cmd)
	a.withJSON(t.cmd)
	return t.cmd
}

// run does the quick checks first, so that no refusal comes after hours of training.
func (t *netTraining) run() error {
	began := time.Now()
	memory.Limit()
	if err := t.settle(); err != nil {
		return err
	}
	if err := t.readSources(); err != nil {
		return err
	}
	folder, err := trainrun.OpenFolder(t.dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	out := netfile.Output{Kind: netfile.Weights, Path: cmp.Or(t.out, filepath.Join(t.dir, "net.weights")), Inputs: []string{t.parent}}
	if err := folder.CheckOutput(out.Path); err != nil {
		return err
	}
	if err := out.Prepare(); err != nil {
		return err
	}
	place, err := t.app.openVenue(t.cmd, t.place)
	if err != nil {
		return err
	}
	defer place.Close()
	watch := &trainingWatch{app: t.app, cmd: t.cmd, folder: folder, plan: &t.Plan}
	t.Referee, t.Teams, t.Store, t.Report = place.Referee, place.Teams, folder, watch.hear
	net, curve, err := t.train()
	if watch.clear(); err != nil {
		if watch.begun {
			t.app.teller(t.cmd)("learn.kept", t.dir)
		}
		return t.explain(err)
	}
	if err := out.Write(net.Write); err != nil {
		return err
	}
	return t.report(folder, out.Path, net, curve, time.Since(began))
}

// readSources reads the imports, and refuses a run that they would make too big.
func (t *netTraining) readSources() error {
	imported, digests, err := trainrun.ReadImports(t.imports)
	if err != nil {
		return err
	}
	t.Imported = imported
	t.Sources = fmt.Sprintf("referee=%s teams=%s examples=%s", t.place.referee, t.place.teams.Digest(), strings.Join(digests, ","))
	if err := t.readParent(); err != nil {
		return err
	}
	if !t.Open {
		t.Anchor = 0
	}
	return trainrun.CheckMemory(t.Run)
}

// readParent takes the net's size from the parent, if there is one.
func (t *netTraining) readParent() (err error) {
	if t.parent == "" {
		return nil
	}
	if t.Parent = neural.Shipped(); t.parent != "shipped" {
		if t.Parent, err = netfile.ReadWeights(t.parent); err != nil {
			return err
		}
	}
	if flags := t.cmd.Flags(); t.Net != t.Parent.Config() && slices.ContainsFunc([]string{"width", "blocks", "heads"}, flags.Changed) {
		return message.Refusal("learn.other-size", t.parent, t.Parent.Config().String())
	}
	var file bytes.Buffer
	err = t.Parent.Write(&file)
	t.Net, t.Sources = t.Parent.Config(), t.Sources+" from="+digest.Of(file.Bytes())
	return err
}

func (t *netTraining) settle() error {
	checks := []error{required(t.cmd, "dir"), notEmpty(t.cmd, "dir", "out", "from"), t.place.settle(t.cmd), within("jobs", t.Jobs, 1, maxJobs)}
	for _, c := range countsOf(&t.Plan) {
		checks = append(checks, within(c.flag, *c.value, c.least, c.most))
	}
	switch t.Seed = t.app.seed; {
	case cmp.Or(checks...) != nil:
		return cmp.Or(checks...)
	case !t.Open && t.cmd.Flags().Changed("anchor"):
		return message.Refusal("learn.anchor-alone")
	case !(t.Anchor >= 0 && t.Anchor <= 1):
		return message.Refusal("command.range", "anchor", t.cmd.Flag("anchor").Value.String(), 0, 1)
	case !(t.Lambda >= 0 && t.Lambda <= 1):
		return message.Refusal("command.range", "lambda", t.cmd.Flag("lambda").Value.String(), 0, 1)
	case slices.Contains(t.imports, ""):
		return message.Refusal("cli.flag.no-value", "examples")
	case t.Games == 0 && len(t.imports) == 0 && (t.parent == "" || t.Rounds == 0):
		return message.Refusal("learn.no-source")
	}
	return t.explain(t.Net.Check())
}

// train takes the seed of a run that has begun, unless the flags have fixed one.
func (t *netTraining) train() (*neural.Net, []learn.Point, error) {
	net, curve, err := t.Train(t.cmd.Context())
	if other, ok := errors.AsType[*learn.PlanError](err); ok && !t.cmd.Flags().Changed("seed") {
		t.Seed = other.Stored.Plan.Seed
		return t.Train(t.cmd.Context())
	}
	return net, curve, err
}

// explain words the errors of a run.
func (t *netTraining) explain(err error) error {
	if e, ok := errors.AsType[*learn.PlanError](err); ok {
		return message.Refusal("learn.other-plan", t.dir, t.differences(e.Stored, e.Given))
	}
	if e, ok := errors.AsType[*learn.FileError](err); ok {
		return netfile.Explain(netfile.Run, filepath.Join(t.dir, e.Name), e.Err)
	}
	if e, ok := errors.AsType[*neural.ConfigError](err); ok {
		return message.Refusal("learn.heads", e.Config.Heads, e.Config.Width)
	}
	if errors.Is(err, learn.ErrNoExamples) {
		return message.Refusal("learn.no-examples")
	}
	return err
}

// differences lists the flags that have changed, as they were when the run began.
func (t *netTraining) differences(stored, given learn.Origin) (flags []string) {
	now := flagsOf(given)
	for _, flag := range flagsOf(stored) {
		name, _, _ := strings.Cut(flag, " ")
		switch {
		case slices.Contains(now, flag):
		case name == "--teams" || name == "--examples" || name == "--from": // of which only a digest is kept
			flags = append(flags, t.app.lang.Text("learn.other-files", name))
		default:
			flags = append(flags, flag)
		}
	}
	return flags
}

func flagsOf(o learn.Origin) (flags []string) {
	for _, c := range countsOf(&o.Plan) {
		flags = append(flags, fmt.Sprintf("--%s %d", c.flag, *c.value))
	}
	if !strings.Contains(o.Sources, " from=") {
		flags = append(flags, "--from ")
	}
	for source := range strings.FieldsSeq(o.Sources) {
		flags = append(flags, "--"+strings.Replace(source, "=", " ", 1))
	}
	if o.Plan.Open {
		flags = append(flags, fmt.Sprint("--anchor ", o.Plan.Anchor))
	}
	return append(flags, fmt.Sprint("--open=", o.Plan.Open), fmt.Sprint("--lambda ", o.Plan.Lambda), fmt.Sprint("--seed ", o.Plan.Seed))
}
