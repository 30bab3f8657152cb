package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.*;
import static npuzzle.output.Column.column;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.cli.options.Syntax;
import npuzzle.lab.Generator;
import npuzzle.output.Column;
import npuzzle.output.Format;
import npuzzle.output.Printer;
import npuzzle.output.Report;
import npuzzle.output.Sink;
import npuzzle.output.picture.Worksheet;
import npuzzle.solver.Solver;

final class GenerateCommand implements Command {
    private static final int SEEDS_FOR_SHEETS = 1_000_000;

    @Override
    public Syntax syntax() {
        return new Syntax("generate", "Make random boards, or with -f svg a sheet of them to print.")
                .description("The default is one solvable 3x3 board.")
                .featuring(SIZE, EXACT_GOAL, COUNT, SEED, UNIQUE, DISTANCE, SCRAMBLE, UNSOLVABLE, PICTURE_FORMAT)
                .taking(NO_CACHE)
                .rules(conflicts(DISTANCE, SCRAMBLE, UNSOLVABLE), conflicts(SCRAMBLE, UNSOLVABLE))
                .examples(
                        "  npuzzle generate --size 4x4 --count 100 --seed 1",
                        "  npuzzle generate --distance 20..25 --count 10 --unique -f csv");
    }

    @Override
    public Exit run(Invocation call) {
        Board goal = new PuzzleInput(call).goal(call.find(SIZE).orElse(new Size(3, 3)));
        if (call.get(FORMAT) == Format.SVG) {
            printSheet(call, goal);
            return Exit.YES;
        }
        Generator.Supply supply =
                supply(call, goal, call.find(SEED).map(RandomBoards::seeded).orElseGet(Random::new));
        if (call.get(FORMAT) == Format.TEXT && !goal.equals(Goal.STANDARD.board(goal.size()))) {
            call.note("these lines do not carry the goal; give the same --goal to whatever reads them, or use -f csv");
        }
        Printer<Generator.Made> printer = call.printer(new BoardReport(goal));
        boolean slow = call.has(DISTANCE);
        supply.take(call.get(COUNT), call.has(UNIQUE), made -> {
            printer.print(made);
            if (slow) {
                call.out().flush();
            }
        });
        return Exit.YES;
    }

    /** A sheet always has a seed, so that its key can be made later. */
    private static void printSheet(Invocation call, Board goal) {
        int most = Worksheet.MAX_CELLS / goal.size().cells();
        Command.require(
                call.get(COUNT) <= most, "a sheet holds at most " + most + " boards of this size; lower --count");
        long seed = call.find(SEED).orElse((long) new Random().nextInt(SEEDS_FOR_SHEETS));
        List<Board> boards = new ArrayList<>();
        supply(call, goal, RandomBoards.seeded(seed))
                .take(call.get(COUNT), call.has(UNIQUE), made -> boards.add(made.board()));
        call.out().print(Worksheet.of(boards, goal, seed));
        call.note("for the key, run this again with --seed " + seed + " -f csv | npuzzle batch --steps");
    }

    private static Generator.Supply supply(Invocation call, Board goal, Random random) {
        Generator generator = new Generator(goal, random);
        if (call.has(DISTANCE)) {
            Solver exact = new Solver(SolverSettings.limited(call).optimal(true).build());
            return generator.atDistance(
                    call.get(DISTANCE).least(), call.get(DISTANCE).most(), exact);
        }
        return call.has(SCRAMBLE) ? generator.scrambled(call.get(SCRAMBLE)) : generator.uniform(!call.has(UNSOLVABLE));
    }

    private static final class BoardReport implements Report<Generator.Made> {
        private final Board goal;
        private long printed;

        BoardReport(Board goal) {
            this.goal = goal;
        }

        @Override
        public List<Column<Generator.Made>> columns() {
            return List.of(
                    column("id", made -> Long.toString(++printed)),
                    column("size", made -> goal.size()),
                    column("start", Generator.Made::board),
                    column("goal", made -> goal),
                    column("length", Generator.Made::path, Moves::length),
                    column("moves", Generator.Made::path));
        }

        @Override
        public void text(List<Generator.Made> boards, Sink out) {
            boards.forEach(made -> out.print(made.board() + "\n"));
        }
    }
}
