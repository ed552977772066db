#include "session/weights_editor.hpp"

#include "ai/sega/agents.hpp"
#include "formats/weights.hpp"

namespace yokotame {
namespace {

constexpr int kTicksBetweenLooks = sega::kFramesPerSecond / 5;

}  // namespace

AgentSettings with_weights(const AgentSettings& agent, const ClassicWeights& weights,
                           std::string_view name) {
  return {AgentKind::classic, 0, path_from_utf8(name), format_classic_weights(weights), agent.bot};
}

PlayerConfig WeightsEditor::player(int well) const {
  PlayerConfig player = timeline_.player(well);
  const std::optional<Change>& change = changes_[timeline_.seat_of(well)];
  if (change && change->agent.kind == player.agent.kind) player.agent = change->agent;
  return player;
}

void WeightsEditor::change(int well, AgentSettings agent, bool held) {
  if (timeline_.player(well).has_classic_weights()) old_ = old_weights(well);
  const int seat = timeline_.seat_of(well);
  std::optional<Change>& change = changes_[seat];
  change = {std::move(agent), held, change ? change->pieces : timeline_.state(well).pieces};
  apply(seat);
}

void WeightsEditor::apply(int seat) {
  std::optional<Change>& change = changes_[seat];
  if (seat >= timeline_.seats()) change.reset();
  if (!change) return;
  const int well = timeline_.first_well(seat);
  const Status& state = timeline_.state(well);
  const bool at_rest = playback_.paused() || state.phase != Phase::active;
  if (state.pieces == change->pieces && (change->held || !at_rest)) return;
  const PlayerConfig changed = player(well);
  change.reset();
  editor_.set_player(well, changed);
}

void WeightsEditor::open(std::string_view owner, std::string_view bytes, std::string_view name,
                         const std::filesystem::path& file) {
  const int well = timeline_.first_well(timeline_.seats() - 1);
  PlayerConfig player = timeline_.player(well);
  const AgentKind kind = from_name<AgentKind>(owner).value_or(player.agent.kind);
  if (const auto mismatch = timeline_.mode().mismatch(kind))
    throw FileError(std::string(name) + ": " + *mismatch);
  if (kind != player.agent.kind) player.agent = player.agent.switched_to(kind);
  player.agent.weights = file.empty() ? kEditedWeights : absolute_path(file);
  player.agent.loaded_weights = bytes;
  ready_to_play(player, timeline_.setup().rules);
  if (player.has_classic_weights()) old_ = old_weights(well);
  changes_ = {};
  editor_.set_player(well, player);
}

ClassicWeights WeightsEditor::old_weights(int well) const {
  if (old_) return *old_;
  const PlayerConfig now = player(well);
  return classic_weights_of(now.has_classic_weights() ? now.agent : AgentSettings{});
}

std::vector<PlayerConfig> WeightsEditor::old_and_new(int well) const {
  std::vector<PlayerConfig> players(2, player(well));
  players[0].person = players[1].person = false;
  players[0].agent = with_weights(players[0].agent, old_weights(well), "old");
  return players;
}

void WeightsEditor::play_beside_old(int well) {
  const std::vector<PlayerConfig> players = old_and_new(well);
  changes_ = {};
  editor_.restart(timeline_.setup(), players);
  playback_.set_paused(false);
}

/// A file is read once it has kept still from one look to the next, so never while half written.
void WeightsEditor::watch_files() {
  std::map<std::filesystem::path, std::vector<int>> wells;
  for (int seat = 0; seat < timeline_.seats(); ++seat) {
    const int well = timeline_.first_well(seat);
    if (const AgentSettings agent = player(well).agent; agent.has_weights_file())
      wells[agent.weights].push_back(well);
  }
  for (const auto& entry : wells) {
    const std::filesystem::path& path = entry.first;
    const std::optional<FileInfo> info = file_info(path);
    Watched& file = files_.try_emplace(path, Watched{info, info}).first->second;
    if (std::exchange(file.seen, info) != info || !info || std::exchange(file.read, info) == info)
      continue;
    notices_.attempt([&] {
      for (const int well : entry.second) {
        PlayerConfig changed = player(well);
        const std::string bytes = read_file(path, kMaxWeightsBytes);
        if (std::exchange(changed.agent.loaded_weights, bytes) == bytes) continue;
        change(well, ready_to_play(changed, timeline_.setup().rules).agent);
        notices_.news(
            tr("{file} has changed, and was read again", {{"file", utf8(path.filename())}}));
      }
    });
  }
}

void WeightsEditor::advance(int ticks) {
  ticks_to_look_ -= ticks;
  if (ticks_to_look_ < 0) {
    ticks_to_look_ = kTicksBetweenLooks;
    watch_files();
  }
  for (int seat = 0; seat < kMaxSeats; ++seat) apply(seat);
}

}  // namespace yokotame
