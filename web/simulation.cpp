#include "web/simulation.h"

#include <fmt/format.h>

#include "commands/analysis/illustrate.h"
#include "web/appraisal.h"
#include "web/tools.h"
#include "web/wording.h"

namespace chutes::web {
namespace {

constexpr std::chrono::milliseconds kAFrame{160};

/// The histogram is what people watch, so it comes first, where it stays put.
std::string frame_html(std::uint64_t games, Document document) {
  const auto histogram =
      std::ranges::find_if(document, [](const Block& block) { return std::holds_alternative<Chart>(block); });
  if (histogram != document.end()) std::rotate(document.begin(), histogram, histogram + 1);
  document.emplace(document.begin(), Heading{counted(games, "game")});
  return html_of(document);
}

}  // namespace

WatchedGames::WatchedGames(Query query, Job& job)
    : query_(std::move(query)),
      job_(&job),
      input_(query_.input(command_named("simulate"), job)),
      control_(job.watching(input_.request.control())),
      game_(input_.request.game_on(input_.file.boards.at(0).board, control_)),
      options_(input_.request.simulate_options(1)) {
  if (solves_soon(game_, input_.request))
    job.finishes_within(kMostForExactFigures,
                        [&] { exact_ = solve(game_, input_.request.solve_options(), quietly()); });
  job.send("command", query_.command_line(command()));
  show_the_first_few();
  next_frame_ = Clock::now() + kAFrame;
}

Tally WatchedGames::play() {
  return play_games(game_, options_, 0, control_, [&](const Tally& so_far) {
    show_so_far(so_far);
    return !job_->should_wrap_up();
  });
}

void WatchedGames::show_so_far(const Tally& played) {
  if (Clock::now() < next_frame_) return;
  show(summarize(game_, options_, played));
  next_frame_ = Clock::now() + (3 * kAFrame);
}

/// It can be cancelled, but leaves the bar to the games.
Control WatchedGames::quietly() const {
  Control quiet = control_;
  quiet.on_progress = [this](const Progress& /*progress*/) { return !job_->must_end(); };
  return quiet;
}

/// An engine's first batch is already smooth, so small samples come first, for as long as they cost
/// nothing.
void WatchedGames::show_the_first_few() const {
  constexpr std::chrono::milliseconds kNothing{20};
  SimulateOptions few = options_;
  for (few.games = 50; 2 * few.games <= std::min(options_.games, kLargestBlock) && !job_->should_wrap_up();
       few.games *= 2) {
    const Clock::time_point began = Clock::now();
    const Sample sample = simulate(game_, few, quietly());
    const bool is_free = Clock::now() - began < kNothing;
    show(sample);
    if (!is_free) return;
    std::this_thread::sleep_until(began + kAFrame);
  }
}

void WatchedGames::show(const Sample& sample) const {
  const Request& request = input_.request;
  const Illustration picture = illustrate(game_, request, exact_ ? &*exact_ : nullptr, &sample, quietly());
  const bool is_race = request.players.count > 1;
  Document document;
  describe_lengths(is_race ? picture.rounds : picture.rolls,
                   {is_race ? "Rounds" : "Rolls", "How long a game lasts"}, sample.games, document);
  // The residuals wait for the last frame.
  if (exact_) document.resize(std::min<std::size_t>(document.size(), 2));
  const SampledLength lengths = is_race ? sample.rounds.value_or(SampledLength()) : sample.rolls;
  std::string mean = fmt::format("Mean {} so far: {}.", is_race ? "rounds" : "rolls",
                                 with_error(lengths.mean_if_finished, lengths.se));
  if (exact_)
    mean += " The exact mean is " +
            figure(exact_->race ? exact_->race->rounds.mean : exact_->rolls.mean_if_finished) + ".";
  if (sample.cut > 0) {
    mean += fmt::format(" The sample leaves out the {} of games that reached the cap (--max-rolls).",
                        percent(static_cast<double>(sample.cut) / static_cast<double>(sample.games)));
  }
  document.emplace(document.begin(), Paragraph{mean, Tone::kFinding});
  job_->send("frame", {{"html", frame_html(sample.games, std::move(document))}});
}

Json WatchedGames::conclude(const Tally& played) {
  std::vector<std::string> warnings;
  if (played.games < options_.games) {
    warnings.push_back(
        fmt::format("it stopped after {} of the {}", grouped(played.games), counted(options_.games, "game")));
    query_.set("games", std::to_string(played.games));
    job_->send("command", query_.command_line(command()));
  }
  if (!exact_)
    warnings.emplace_back("this game is slow to solve, so the games have no exact answer beside them");
  const Request request = query_.input(command(), *job_).request;
  BoardResult result = analysis_of(request).evaluate(request, input_.file.boards.at(0),
                                                     {Depth::kIllustrated, 1, played}, quietly());
  const Report report{request, &input_.file, {result.digest}, [&](std::size_t /*board*/) { return result; }};
  std::ranges::move(report.cautions(), std::back_inserter(warnings));
  return {{"html", frame_html(played.games, first_section_of(report))}, {"warnings", sentences_of(warnings)}};
}

Json simulate_in_frames(Query query, Job& job) {
  WatchedGames games(std::move(query), job);
  return games.conclude(games.play());
}

}  // namespace chutes::web
