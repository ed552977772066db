#include "ai/sega/agents.hpp"
#include "app/menus/menus.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"

namespace yokotame::app {
namespace {

std::string weights_text(const PanelContext& context) {
  const AgentSettings agent = context.session.weights.player(context.well).agent;
  return agent.loaded_weights.value_or(format_classic_weights(classic_weights_of(agent)));
}

void show_weights(PanelContext& context, Chrome& chrome) {
  PlayerConfig player = context.session.timeline.player(context.well);
  if (!player.has_classic_weights()) player.agent = player.agent.switched_to(AgentKind::classic);
  context.session.editor.set_player(context.well, player);
  chrome.show_panel(true);
  context.front_tab = "Weights";
}

void save_weights(PanelContext& context, FileActions& files) {
  const AgentSettings agent = context.session.weights.player(context.well).agent;
  const auto save = [&context, agent,
                     text = weights_text(context)](const std::filesystem::path& path) {
    Notices& notices = context.session.notices;
    if (!notices.attempt([&] { write_file(path, text); })) return notices.take_trouble();
    offer_download(path);
    // The player now follows the file.
    context.session.weights.change(
        context.well, {agent.kind, agent.effort, absolute_path(path), text, agent.bot});
    notices.news(tr("Saved {file}", {{"file", utf8(path.filename())}}));
    return std::string();
  };
  files.ask({msg("Save the weights"), save,
             host().has_paths && agent.has_weights_file() ? agent.weights : "mine.weights"});
}

void copy_weights_link(const PanelContext& context) {
  const AgentSettings agent = context.session.weights.player(context.well).agent;
  copy_link({format_classic_weights(classic_weights_of(agent))},
            [&notices = context.session.notices](int chosen) {
              if (chosen == 0) notices.news(tr("Copied a link to these weights"));
            });
}

}  // namespace

void add_weights_commands(Commands& commands, ScreenStack& screens, FileActions& files) {
  const auto panels = [&screens]() -> PanelContext& { return screens.game().debugger.context(); };
  const auto is_classic = [=] { return has_classic_weights(panels()); };
  const auto show = [=, &screens] { show_weights(panels(), screens.game().chrome); };
  const auto beside = [=] {
    panels().session.weights.play_beside_old(panels().well);
    panels().well = 1;
  };
  const auto compare = [=] {
    Session& session = panels().session;
    session.comparison.start(
        {session.timeline.setup(), session.weights.old_and_new(panels().well)});
    show();
  };

  // clang-format off
  std::vector<Command> rows = {
      {.id = "weights", .label = msg("Move the weights of classic"),
       .enabled = [=] { return panels().mode().id == ModeId::sega; }, .run = show},
      {.id = "weights-beside", .label = msg("Play the old beside the new"), .enabled = is_classic, .run = beside},
      {.id = "weights-compare", .label = msg("Compare them on many seeds"), .enabled = is_classic, .run = compare},
      {.id = "weights-save", .label = msg("Save the weights…"), .enabled = is_classic,
       .run = [=, &files] { save_weights(panels(), files); }},
  };
  if (host().has_links) {
    rows.push_back({.id = "weights-link", .label = msg("Copy a link to them"), .enabled = is_classic,
                    .run = [=] { copy_weights_link(panels()); }});
  }
  // clang-format on
  for (Command& row : rows) row.scope = Scope::game;
  commands.add({msg("Debug"), msg("Weights")}, std::move(rows));
}

}  // namespace yokotame::app
