#include "app/options/commands.h"

#include <array>

namespace chutes {

std::span<const CommandHelp> command_table() {
  static constexpr std::array<CommandHelp, 11> kCommands{{
      {Command::kSolve, "BOARDS", "exact answers, from the Markov chain",
       "solve classic\nsolve classic --players 4 --sixes cancel\nsolve classic --players 2 --enter-on 6 "
       "--miss 15,55:2 --capture start\n"
       "solve boards.txt --only 1-100 --format csv\nsolve boards.txt --sort rolls.mean --top 10"},
      {Command::kSimulate, "BOARDS", "play many games",
       "simulate classic --games 1e8 --seed 7\nsimulate classic --precision 0.01\n"
       "simulate classic --engine cohort --games 1e12"},
      {Command::kCompare, "BOARDS", "solve and simulate, and test that the two agree",
       "compare classic\ncompare classic --games 2e8 --sample-weights 1,1,1,1,1,1.01"},
      {Command::kOptimize, "BOARDS", "find the best loaded die, and prove it",
       "optimize classic\noptimize classic --objective rolls --min-weight 0.05\noptimize classic --unnoticed "
       "100"},
      {Command::kDuel, "BOARDS", "find the dice when both of two players load theirs",
       "duel classic\nduel classic --min-weight 0.05"},
      {Command::kGenerate, "SIZE", "write random SIZE x SIZE boards",
       "generate 10 --seed 1\ngenerate 12 --count 10001 --output boards.txt"},
      {Command::kPlay, "[BOARDS]", "play one game, turn by turn",
       "play classic --names Ann,Bo,Cy\nplay --size 8 --sixes cancel\nplay classic --replay 4,6,2"},
      {Command::kRun, "CONFIG", "run an experiment file, and write a results folder",
       "run study.ini\nrun study.ini --games 1e9 --out-dir results/large"},
      {Command::kShow, "BOARDS", "print or draw boards",
       "show classic --format pdf --output classic.pdf\nshow pasted.txt --add 5:25\nshow boards.txt --only "
       "1-12 --format html"},
      {Command::kDesign, "SIZE", "find a SIZE x SIZE board that meets targets",
       "design 10 --target rolls.mean=30 --output board.txt\n"
       "design 8 --players 2 --target race.rounds.mean=14 --at-most race.rounds.quantiles.p90=20\n"
       "design --from classic --keep 1,80 --target rolls.mean=25 --minimize rolls.sd"},
      {Command::kServe, "", "work on a board in a browser",
       "serve\nserve --host 0.0.0.0 --port 8000 --no-open"},
  }};
  return kCommands;
}

}  // namespace chutes
