#include "ai/sega/bot/pool.hpp"

#include <map>

#include "formats/text.hpp"
#include "platform/stop.hpp"
#include "platform/subprocess.hpp"

namespace yokotame::bot {
namespace {

constexpr std::size_t kLongestReply = std::size_t{1} << 20;
constexpr std::chrono::seconds kReplyTime{10};
constexpr std::chrono::milliseconds kTimeToQuit{500};
/// How often a wait looks whether it has been called off.
constexpr std::chrono::milliseconds kWaitSlice{10};

}  // namespace

class Pool::Copy {
 public:
  explicit Copy(const std::string& command) : process_(command) {}

  std::string ask(const std::string& question) {
    if (owes_reply_) receive();
    process_.exchange(unsent_, received_, {});
    if (!trimmed(received_).empty()) {
      throw BotError(tr("it wrote {line} unasked. Print remarks on standard error",
                        {{"line", in_quotes(received_.substr(0, received_.find('\n')))}}));
    }
    received_.clear();
    unsent_ += question;
    owes_reply_ = true;
    return receive();
  }

  void quit(Time wait) { process_.finish(owes_reply_ ? Time() : wait); }

 private:
  std::string receive() {
    const Time deadline = steady_time() + kReplyTime;
    std::size_t end = received_.find('\n');
    while (end == std::string::npos && received_.size() <= kLongestReply) {
      throw_if_stopped();
      const std::size_t before = received_.size();
      if (!process_.exchange(unsent_, received_, kWaitSlice)) fail_as_ended();
      end = received_.find('\n', before);
      if (end == std::string::npos && steady_time() > deadline) {
        throw BotError(tr("it gave no line within {seconds} seconds. Does it flush its output?",
                          {{"seconds", kReplyTime.count()}}));
      }
    }
    if (end > kLongestReply) throw BotError(tr("its reply is longer than 1 MiB"));
    owes_reply_ = false;
    std::string line = received_.substr(0, end);
    received_.erase(0, end + 1);
    return line;
  }

  [[noreturn]] void fail_as_ended() {
    const std::optional<int> status = process_.finish(kTimeToQuit);
    throw BotError(status ? tr("it exited with status {status}", {{"status", *status}})
                          : tr("it closed its output"));
  }

  Subprocess process_;
  std::string unsent_;
  std::string received_;
  bool owes_reply_ = false;
};

std::shared_ptr<Pool> Pool::shared(const BotSettings& settings) {
  static std::mutex mutex;
  static std::map<std::pair<std::string, int>, std::weak_ptr<Pool>> pools;
  const std::scoped_lock lock(mutex);
  std::weak_ptr<Pool>& known = pools[{settings.command, settings.most_copies}];
  std::shared_ptr<Pool> pool = known.lock();
  if (!pool) known = pool = std::make_shared<Pool>(settings);
  return pool;
}

Pool::Pool(BotSettings settings) : settings_(std::move(settings)) {}

Pool::~Pool() {
  for (const auto& copy : idle_) copy->quit({});
  const Time deadline = steady_time() + kTimeToQuit;
  for (const auto& copy : idle_) copy->quit(std::max(deadline - steady_time(), Time()));
}

/// Null if it is for the caller to start one.
std::unique_ptr<Pool::Copy> Pool::take() {
  std::unique_lock lock(mutex_);
  while (!freed_.wait_for(lock, kWaitSlice, [this] { return taken_ < settings_.most_copies; }))
    throw_if_stopped();
  ++taken_;
  if (idle_.empty()) return nullptr;
  std::unique_ptr<Copy> copy = std::move(idle_.back());
  idle_.pop_back();
  return copy;
}

void Pool::put_back(std::unique_ptr<Copy> copy) {
  const std::scoped_lock lock(mutex_);
  if (copy) idle_.push_back(std::move(copy));
  --taken_;
  freed_.notify_one();
}

void Pool::ask(const std::string& question, const std::function<void(std::string_view)>& read) {
  std::unique_ptr<Copy> copy = take();
  try {
    if (!copy) copy = std::make_unique<Copy>(settings_.command);
    read(copy->ask(question));
  } catch (const Stopped&) {
    put_back(std::move(copy));
    throw;
  } catch (const std::exception& error) {
    copy.reset();
    put_back(nullptr);
    throw BotError(error.what());
  }
  put_back(std::move(copy));
}

}  // namespace yokotame::bot
