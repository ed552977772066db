#include "ai/sega/bot/bot.hpp"

#include <cmath>
#include <utility>

#include "ai/sega/bot/pool.hpp"
#include "ai/sega/bot/protocol.hpp"
#include "ai/sega/controller.hpp"
#include "text/message.hpp"

namespace yokotame::bot {
namespace {

class BotAgent : public Agent {
 public:
  /// Hears what the bot said to each rate().
  using Listener = std::function<void(std::span<const Pose>, const Reply&)>;

  explicit BotAgent(std::shared_ptr<Pool> pool, Listener listener = {})
      : pool_(std::move(pool)), listener_(std::move(listener)) {}

  void rate(const Observation& seen, std::span<const Pose> placements,
            std::span<Value> values) const override {
    if (placements.empty()) return;
    const Reply reply = ask(seen, placements);
    const Scale scale(reply.values);
    std::ranges::transform(reply.values, values.begin(),
                           [&](double number) { return scale.value_of(number); });
    if (listener_) listener_(placements, reply);
  }

  /// One question with no preview stands for all seven.
  void forecast(const Observation& seen, std::span<const Pose> placements,
                std::span<Outlook> outlooks) const override {
    std::vector<Value> values(placements.size());
    rate(seen, placements, values);
    for (std::size_t i = 0; i < values.size(); ++i) outlooks[i].fill(values[i]);
  }

  Value rate_beside(const Observation& seen, std::span<const Pose> rated,
                    Pose other) const override {
    if (rated.empty()) return 0;
    std::vector<Pose> all(rated.begin(), rated.end());
    all.push_back(other);
    const Reply reply = ask(seen, all);
    return Scale(std::span(reply.values).first(rated.size())).value_of(reply.values.back());
  }

  std::vector<Term> explain(const Observation& /*seen*/, Pose /*placement*/,
                            Value /*value*/) const override {
    return {};
  }

 private:
  Reply ask(const Observation& seen, std::span<const Pose> placements) const {
    Reply reply;
    try {
      pool_->ask(format_question(seen, placements),
                 [&](std::string_view line) { reply = parse_reply(line, placements.size()); });
    } catch (const BotError& error) {
      throw BotError(tr("the bot failed on piece {number} ({piece}): {cause}",
                        {{"number", seen.pieces + 1},
                         {"piece", std::string{letter(seen.piece)}},
                         {"cause", error.what()}}));
    }
    return reply;
  }

  std::shared_ptr<Pool> pool_;
  Listener listener_;
};

/// The bot's terms, made to add up to its value.
std::vector<CandidateTerm> whole_terms(std::vector<CandidateTerm> terms, double value) {
  constexpr double kRounding = 1e-9;
  double rest = value;
  double size = 0;
  for (const CandidateTerm& term : terms) {
    rest -= term.value;
    size += std::abs(term.value);
  }
  if (terms.empty()) return {{"value", value}};
  if (std::abs(rest) > kRounding * size) terms.push_back({"the rest", rest});
  return terms;
}

class BotController : public sega::Controller {
 public:
  BotController(const std::shared_ptr<Pool>& pool, HandSettings hand, std::uint32_t seed)
      : sega::Controller(std::make_shared<BotAgent>(pool), hand, seed), pool_(pool), hand_(hand) {}

  /// In the bot's own numbers.
  std::vector<Candidate> candidates(const AnyState& well, const ControllerMemory& memory,
                                    std::size_t plans) const override {
    std::vector<Pose> asked;
    Reply reply;
    const auto listen = [&](std::span<const Pose> placements, const Reply& said) {
      asked.assign(placements.begin(), placements.end());
      reply = said;
    };
    std::vector<Candidate> all =
        sega::Controller(std::make_shared<BotAgent>(pool_, listen), hand_, 0)
            .candidates(well, memory, plans);
    if (all.empty()) return all;
    const Scale scale(reply.values);
    for (Candidate& candidate : all) {
      const auto index = std::ranges::find(asked, candidate.placement) - asked.begin();
      candidate.value = reply.values[index];
      std::vector<CandidateTerm> ours =
          std::exchange(candidate.terms, whole_terms(reply.terms[index], candidate.value));
      for (CandidateTerm& term : ours) {
        term.value = scale.gap_of(term.value);
        candidate.value += term.value;
        candidate.terms.push_back(std::move(term));
      }
    }
    return all;
  }

 private:
  std::shared_ptr<Pool> pool_;
  HandSettings hand_;
};

}  // namespace

ControllerFactory controllers(const AgentSettings& settings, HandSettings hand) {
  if (settings.bot.command.empty())
    throw std::invalid_argument("the agent bot needs --bot COMMAND");
  return [pool = Pool::shared(settings.bot), hand](std::uint32_t seed) {
    return std::make_unique<BotController>(pool, hand, seed);
  };
}

}  // namespace yokotame::bot
