package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"
	"unsafe"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/kernelext/internal/message"
)

// defaultPlan is what "pokemon train" does when no flag says otherwise.
var defaultPlan = learn.Plan{
	Net:   neural.Config{Width: 32, Blocks: 1, Heads: 2},
	Games: 25_000, Nodes: 350, Lambda: 0.92, Steps: 7000,
	Rounds: 1, RoundGames: 3000, RoundNodes: 3000, RoundSteps: 1200,
	Buffer: 1_600_000,
}

const (
	// The collector keeps the process near memoryLimit. It can do so only if
	// what is in use is less, so a plan that needs more than memoryBudget is refused.
	memoryLimit  = 1_850_000_000
	memoryBudget = 1_750_000_000
)

// limitMemory leaves a lower GOMEMLIMIT as it is.
func limitMemory() { debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), memoryLimit)) }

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

func within(flag string, value, least, most int) error {
	if value < least || value > most {
		return message.Refusal("learn.range", flag, value, least, most)
	}
	return nil
}

// A netTraining is one run of "pokemon train".
type netTraining struct {
	app *app
	cmd *cobra.Command
	// These are flags, and so are the plan and the jobs of the run.
	dir, out string
	imports  []string
	venue

	learn.Run
}

func (a *app) pokemonTrain() *cobra.Command {
	t := &netTraining{app: a, Run: learn.Run{Plan: defaultPlan}}
	t.cmd = a.command("train [EXAMPLES...]", "learn", func(cmd *cobra.Command, more []string) error {
		if len(more) > 0 && len(t.imports) == 0 {
			return message.Refusal("learn.stray", more[0])
		}
		t.imports = append(t.imports, more...) // as the shell leaves them after --examples *.examples
		if err := t.run(); err != nil {
			return cmp.Or(cmd.Context().Err(), err) // Ctrl-C also reaches the referee
		}
		return nil
	})
	flags, text := t.cmd.Flags(), a.lang.Text
	flags.StringVar(&t.dir, "dir", "", text("learn.flag.dir"))
	flags.StringVar(&t.out, "out", "", text("learn.flag.out"))
	for _, c := range countsOf(&t.Plan) {
		flags.IntVar(c.value, c.flag, *c.value, text("learn.flag."+c.flag))
	}
	flags.Float64Var(&t.Lambda, "lambda", t.Lambda, text("learn.flag.lambda"))
	flags.StringArrayVar(&t.imports, "examples", nil, text("learn.flag.examples"))
	flags.StringVar(&t.teams, "teams", "", text("pokemon.flag.teams"))
	flags.StringVar(&t.referee, "referee", "model", text("pokemon.flag.referee"))
	flags.IntVar(&t.Jobs, "jobs", min(runtime.GOMAXPROCS(0), maxJobs), text("learn.flag.jobs"))
	a.withSeed(t.cmd)
	a.withJSON(t.cmd)
	return t.cmd
}

// run does the quick checks first, so that no refusal comes after hours of training.
func (t *netTraining) run() (err error) {
	began := time.Now()
	limitMemory()
	for _, step := range []func() error{t.settle, t.readTeams, t.readImports, t.checkMemory} {
		if err := step(); err != nil {
			return err
		}
	}
	out := output{weightsFile, cmp.Or(t.out, filepath.Join(t.dir, "net.weights"))}
	folder, err := openRunFolder(t.dir)
	if err != nil {
		return err
	}
	defer folder.close()
	if err := out.prepare(); err != nil {
		return err
	}
	defer t.closeReferee()
	if t.Referee, t.Teams, err = t.openReferee(t.app, t.cmd); err != nil {
		return err
	}
	watch := &trainingWatch{app: t.app, cmd: t.cmd, folder: folder, plan: &t.Plan}
	t.Store, t.Report = folder, watch.hear
	net, curve, err := t.train()
	if watch.clear(); err != nil {
		if watch.begun {
			t.app.teller(t.cmd)("learn.kept", t.dir)
		}
		return t.explain(err)
	}
	if err := out.write(net.Write); err != nil {
		return err
	}
	return t.report(folder, out.path, net, curve, time.Since(began))
}

func (t *netTraining) settle() error {
	checks := []error{required(t.cmd, "dir"), notEmpty(t.cmd, "dir", "out", "teams"), t.settleReferee(), within("jobs", t.Jobs, 1, maxJobs)}
	for _, c := range countsOf(&t.Plan) {
		checks = append(checks, within(c.flag, *c.value, c.least, c.most))
	}
	switch t.Seed = t.app.seed; {
	case cmp.Or(checks...) != nil:
		return cmp.Or(checks...)
	case !(t.Lambda >= 0 && t.Lambda <= 1):
		return message.Refusal("learn.range", "lambda", t.cmd.Flag("lambda").Value.String(), 0, 1)
	case slices.Contains(t.imports, ""):
		return message.Refusal("cli.flag.no-value", "examples")
	case t.Games == 0 && len(t.imports) == 0:
		return t.explain(learn.ErrNoExamples)
	}
	return t.explain(t.Net.Check())
}

// readImports counts a file once, however many times and by whatever names it is given.
func (t *netTraining) readImports() error {
	var sums []string
	var files [][]feature.Example
	count := 0
	for _, path := range t.imports {
		examples, err := readExamples(path)
		if err != nil {
			return err
		}
		if sum, err := fileDigest(path); err != nil {
			return err
		} else if !slices.Contains(sums, sum) {
			sums, files, count = append(sums, sum), append(files, examples), count+len(examples)
		}
		if count > maxImported {
			return message.Refusal("learn.too-many", maxImported)
		}
	}
	t.Imported = slices.Concat(files...)
	t.Sources = fmt.Sprintf("referee=%s teams=%s examples=%s", t.referee, t.teamsDigest(), strings.Join(sums, ","))
	return nil
}

// checkMemory estimates from above what the run will hold at once.
func (t *netTraining) checkMemory() error {
	const (
		perExample  = int64(unsafe.Sizeof(feature.Example{}))
		mostPerGame = 64
		mostHeldOut = 80_000
		// copies counts the weights, Adam's two averages, and a checkpoint of all three as it is written.
		copies = 12
		// tape is what a job holds for a step, for each unit of width in each block and in the layers around them.
		tape = 48_000
	)
	games := int64(t.Games) + int64(t.Rounds)*int64(t.RoundGames)
	buffered := min(int64(t.Buffer), int64(len(t.Imported))+mostPerGame*games)
	examples := buffered + min(buffered, mostHeldOut) + int64(len(t.Imported))
	weights, jobs := 4*int64(neural.New(t.Net, 0).Size()), int64(t.Jobs)
	need := perExample*examples + copies*weights + jobs*(weights+tape*int64(t.Net.Width*(t.Net.Blocks+1)))
	if need > memoryBudget {
		return message.Refusal("learn.memory", int(need/1e6), memoryBudget/1_000_000)
	}
	return nil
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
		return refuseStored(runFile, filepath.Join(t.dir, e.Name), e.Err)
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
		case name == "--teams" || name == "--examples": // of which only a digest is kept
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
	for source := range strings.FieldsSeq(o.Sources) {
		flags = append(flags, "--"+strings.Replace(source, "=", " ", 1))
	}
	return append(flags, fmt.Sprint("--lambda ", o.Plan.Lambda), fmt.Sprint("--seed ", o.Plan.Seed))
}
