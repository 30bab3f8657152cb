package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import npuzzle.Oracle;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Move;
import npuzzle.board.Size;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradingTest {
    private static final String CLASS = """
        id,board,moves
        garbled,123456708,no idea
        right,123456708,R
        by tile,123456708,8
        long,123456708,"L, R, R"
        off,123456708,D
        empty,123456708,
        solved,123456780,
        """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "R→D→R",
                "right → down → right",
                "4→5→8",
                "→↓→",
                "4→ 5↓ 8→",
                "458",
                "RDR (3 moves)",
                "3 moves: RDR",
                "Moves: R D R",
                "right, down and then right",
                "1. R\n2. D\n3. R",
                "Step 1: right, step 2: down, step 3: right"
            })
    void aRightAnswerIsValidHoweverItIsWorded(String answer) throws IOException {
        Run run = Run.of("verify -f csv", "id,board,moves\na,123046758,\"" + answer + "\"\n");
        assertThat(run.column("valid")).containsExactly("true");
        assertThat(run.column("length")).containsExactly("3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"RDR (4 moves)", "3 moves", "1. R 3. D 4. R", "R→D", "485", "and"})
    void wordingMakesNoWrongAnswerValid(String answer) throws IOException {
        Run run = Run.of("verify -f csv", "id,board,moves\na,123046758," + answer + "\n");
        assertThat(run.column("valid")).containsExactly("false");
    }

    @Test
    void aStudentsNameStandsInForTheId() throws IOException {
        assertThat(Run.of("verify -f csv", "Time,Student Name,Board,Moves\n9:00,Ann,123456708,R\n")
                        .column("id"))
                .containsExactly("Ann");
        assertThat(Run.of("verify -f csv", "name,id,board,moves\nAnn,7,123456708,R\n")
                        .column("id"))
                .containsExactly("7");
    }

    @Test
    void aClassAnswersOnePuzzle(@TempDir Path folder) throws IOException {
        Path table = Files.writeString(
                folder.resolve("answers.csv"), "id,student,Your answer\n7,Ann,Move 8 Left\n8,Bo,L\n9,Cy,unsolvable\n");
        Run run = Run.of("verify 123456708 123456780 -f csv " + table);
        assertThat(run.column("name")).containsExactly("Ann", "Bo", "Cy");
        assertThat(run.column("valid")).containsExactly("true", "false", "false");
        assertThat(Run.of("verify 123456708 " + table).out()).startsWith("7 (Ann): valid");
    }

    @Test
    void theAnswerUnsolvableIsValidExactlyWhenThePuzzleIs() throws IOException {
        assertThat(Run.of("verify --optimal -f csv", "board,solution\n123456870,Unsolvable.\n123456708,unsolvable\n")
                        .column("valid"))
                .containsExactly("true", "false");
        assertThat(Run.of("verify 123456870 --moves unsolvable").exit()).isEqualTo(Exit.YES);
    }

    @Test
    void aWrongOrUnreadableAnswerCostsOnlyItsRecord() throws IOException {
        Run run = Run.of("verify -f csv", CLASS);
        assertThat(run.column("id")).containsExactly("garbled", "right", "by tile", "long", "off", "empty", "solved");
        assertThat(run.column("valid")).containsExactly("false", "true", "true", "true", "false", "false", "true");
        assertThat(run.column("length")).containsExactly("", "1", "1", "3", "1", "", "0");
        assertThat(run.column("fault")).containsExactly("unreadable", "", "", "", "illegal", "empty", "");
        assertThat(run.err())
                .isEqualTo("npuzzle: grading the answers under 'moves'\nnpuzzle: 7 answers: 4 valid, 3 invalid\n");
        assertThat(run.exit()).isEqualTo(Exit.NO);
    }

    @Test
    void randomWalksAreGradedAsBreadthFirstSearchGradesThem() throws IOException {
        Board goal = Goal.STANDARD.board(new Size(3, 2));
        Map<Board, Integer> distances = Oracle.distances(goal);
        List<Board> near = distances.keySet().stream()
                .filter(board -> distances.get(board) <= 2)
                .sorted(Comparator.comparing(Board::toString))
                .toList();
        Random random = new Random(1);
        StringBuilder table = new StringBuilder("moves;start\n");
        List<String> optimal = new ArrayList<>();
        for (int row = 0; row < 3000; row++) {
            Board start = near.get(random.nextInt(near.size()));
            Board end = start;
            StringBuilder letters = new StringBuilder();
            for (int tries = random.nextInt(9); tries > 0; tries--) {
                Move move = Move.values()[random.nextInt(4)];
                if (end.allows(move)) {
                    end = end.after(move);
                    letters.append(move.letter());
                }
            }
            table.append(letters + ";" + start + "\n");
            optimal.add(end.equals(goal) ? Boolean.toString(letters.length() == distances.get(start)) : "");
        }
        Run run = Run.of("verify --optimal -j 4 -f csv", table.toString());
        assertThat(run.column("optimal")).isEqualTo(optimal).contains("true", "false", "");
        assertThat(run.err())
                .contains(
                        Collections.frequency(optimal, "") + " invalid",
                        Collections.frequency(optimal, "true") + " shortest",
                        Collections.frequency(optimal, "false") + " longer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv"})
    void whatBatchWritesIsGraded(String format) throws IOException {
        String results = Run.of("batch -f " + format, "213456780\n867254301\n283164705 to 123804765\n")
                .out();
        Run run = Run.of("verify --optimal -f csv", results);
        assertThat(run.column("shortest")).containsExactly("", "31", "5");
        assertThat(run.column("valid")).containsOnly("true");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "123456708,R                     | ''                          | YES",
                "123456708,LRR                   | ''                          | YES",
                "123456708,LRR                   | --optimal                   | NO",
                "123456708,L                     | --notation tile             | YES",
                "123456078,RR                    | --optimal --metric multi    | YES",
                "123456708,R / 11,R              | ''                          | BAD_INPUT",
                "FAR                             | --optimal --max-nodes 5     | LIMIT",
                "FAR / 123456708,D               | --optimal --max-nodes 5     | NO"
            })
    void theExitCodeIsThatOfTheWorstRow(String rows, String options, Exit exit) {
        String far = "fe169b4c0a73d852,"
                + Run.of("fe169b4c0a73d852 -a rows -f moves").out().strip();
        String table = "board,moves\n" + rows.replace("FAR", far).replace(" / ", "\n");
        Run run = Run.of("verify --no-cache " + options, table);
        assertThat(run.lines()).hasSize(rows.split("/", -1).length);
        assertThat(run.exit()).isEqualTo(exit);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,student,Your answer\n7,Ann,UULDR\n",
                "ID\tName\tSolution\tsolution length\n7\tAnn\tUULDR\t5\n",
                "Answer sheet\nid;E-mail;How many moves?;Your solution\n7;Ann;5;UULDR\n",
                "{\"id\":7,\"name\":\"Ann\",\"answer\":[\"up\",\"up\",\"left\",\"down\",\"right\"]}\n",
                "{\"class\":[{\"id\":7,\"name\":\"Ann\",\"moves\":\"UULDR\",\"best_moves\":\"U\"}]}\n"
            })
    void answersWithoutBoardsAreToThePuzzleBeforeThem(String table) {
        assertThat(Run.of("verify 283164705 123804765 -", table).out()).startsWith("7 (Ann): valid");
    }

    @Test
    void theColumnOfAnswersIsNeverGuessed() {
        String table = "name,moves,solution\nAnn,1,R\n";
        Run run = Run.of("verify 123456708 -", table);
        assertThat(run).extracting(Run::exit, Run::out).containsExactly(Exit.BAD_INPUT, "");
        assertThat(run.err()).contains("'moves' and 'solution'", "--answers");
        assertThat(Run.of("verify 123456708 - --answers solution", table).exit())
                .isEqualTo(Exit.YES);
        assertThat(Run.of("verify 123456708 -", "id,name,reply\n1,Ann,R\n").err())
                .contains("--answers", "reply");
    }

    @Test
    void eachStudentMayHaveABoardOfAKey(@TempDir Path folder) throws IOException {
        Path key = Files.writeString(folder.resolve("key.csv"), "id,start,moves\n1,123456708,R\n2,123456078,RR\n");
        String table = "Your name,Group,Puzzle,Answer\nAnn,a,2,RR\nBo,b,1,LL\nCy,c,3,R\nDi,d,2,\n";
        Run run = Run.of("verify --optimal --keep Group -f csv --key " + key, table);
        assertThat(run.column("name")).containsExactly("Ann", "Bo", "Cy", "Di");
        assertThat(run.column("Group")).containsExactly("a", "b", "c", "d");
        assertThat(run.column("fault")).containsExactly("", "illegal", "", "empty");
        assertThat(run.column("fault_at")).containsExactly("", "2", "", "");
        assertThat(run.column("shortest")).containsExactly("2", "1", "", "2");
        assertThat(run.err()).contains("'Answer'", "'Puzzle'", "the key has no puzzle '3'");
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);

        Run withoutOption = Run.of("verify " + key + " -", table);
        assertThat(withoutOption).extracting(Run::exit, Run::out).containsExactly(Exit.BAD_INPUT, "");
        assertThat(withoutOption.err()).contains("--key");
    }

    @Test
    void aKeysPuzzlesGoByTheirOwnNumbers(@TempDir Path folder) throws IOException {
        Path key = Files.writeString(folder.resolve("key.csv"), "Puzzle,board\n2,123456708\n1,123456078\n");
        assertThat(Run.of("verify --key " + key, "Name,Puzzle,Moves\nAnn,2.0,R\n")
                        .exit())
                .isEqualTo(Exit.YES);
        assertThat(Run.of("verify --key " + key, "Name,Best puzzle,Puzzle,Moves\nAnn,1,2,R\n")
                        .err())
                .contains("rename one");
        Files.writeString(key, "Task,board\n2,123456708\n");
        assertThat(Run.of("verify --key " + key, "Name,Puzzle,Moves\nAnn,1,R\n").err())
                .contains("key.csv", "'id'");
    }

    @Test
    void aBoardBeforeTheAnswersIsNeverGradedAsOne() {
        Run run = Run.of("verify 123456078 -", "Name,board,Answer\nAnn,123456708,R\n");
        assertThat(run).extracting(Run::exit, Run::out).containsExactly(Exit.BAD_INPUT, "");
        assertThat(Run.of("verify 123456078 -", "Name,State,Your answer to 123456078\nAnn,Finished,RR\n")
                        .exit())
                .isEqualTo(Exit.YES);
        assertThat(Run.of("verify 123456078 - --answers Anwser", "Name,Answer\nAnn,RR\n")
                        .err())
                .contains("Name, Answer");
    }

    @Test
    void keepRefusesAColumnThatIsMissingOrIsAKeyAlready() {
        String table = "id,board,length\na,123456708,1\n";
        assertThat(Run.of("batch -f csv --keep group", table).err()).contains("no column 'group'");
        assertThat(Run.of("batch -f csv --keep length", table).err()).contains("twice");
    }

    @Test
    void aReadingThatReachesTheGoalCounts() {
        assertThat(Run.of("verify 102345678 --goal blank-first --moves 1R").exit())
                .isEqualTo(Exit.YES);
        assertThat(Run.of("verify 123456708 --moves 1R").exit()).isEqualTo(Exit.YES);
    }

    @Test
    void atALimitTheAnswerIsAPathInHand() {
        String board = Run.of("generate --size 5 --seed 1").out();
        String moves = Run.of("-f moves", board).out().strip();
        assertThat(Run.of("verify --optimal --max-nodes 10 --moves " + moves, board)
                        .out())
                .contains("one of " + moves.length() + " is in hand");
    }

    @Test
    void applyRefusesASecondBoard() {
        assertThat(Run.of("apply 123456708 123456780 --moves R").err()).contains("second board");
    }

    @Test
    void anEmptyTableGradesNobody() {
        Run run = Run.of("verify", "id,board,moves\n");
        assertThat(run).extracting(Run::exit, Run::out).containsExactly(Exit.BAD_INPUT, "");
        assertThat(run.err()).contains("there is no board in the input");
    }

    @ParameterizedTest
    @ValueSource(strings = {"283164705\n123804765\n", "id,board\na,123456708\n"})
    void boardsWithoutAnswersAreAMistake(String input) {
        Run run = Run.of("verify", input);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("--moves", "column").hasLineCount(1);
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
    }
}
