#include "app/coach/coach.hpp"
#include "app/ui/widgets.hpp"

namespace yokotame::app {
namespace {

class SamePiecesDialog : public Dialog {
 public:
  SamePiecesDialog(Cabinet& cabinet, const Setup& setup)
      : Dialog(msg("Same pieces again"), 24), cabinet_(cabinet), level_(setup.level) {}

  void draw() override {
    constexpr int kStep = 3;
    constexpr auto kLevels = std::to_array<std::string_view>({"0", "3", "6", "9", "12", "15"});
    ui::wrapped(tr("Play a new game with the same pieces, in the same order."));
    ui::label(tr("Level"));
    ui::number_field("##level", level_, 0, kMaxLevel);
    int lit = level_ % kStep == 0 ? level_ / kStep : -1;
    if (ui::segments("levels", kLevels, lit)) level_ = kStep * lit;
    ImGui::Spacing();
    const bool entered = enter_pressed();
    const bool start = dialog_button(tr("Start"), true) || entered;
    if (dialog_button(tr("Close")) || start) close();
    if (start) cabinet_.play_again(level_);
  }

 private:
  Cabinet& cabinet_;
  int level_;
};

}  // namespace

void show_same_pieces(Dialogs& dialogs, Cabinet& cabinet, const Setup& setup) {
  dialogs.open<SamePiecesDialog>(cabinet, setup);
}

}  // namespace yokotame::app
