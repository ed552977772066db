#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "platform/stop.hpp"
#include "platform/worker.hpp"

namespace yokotame {

struct Worker::Channel {
  std::mutex mutex;
  std::condition_variable changed;
  Task next = nullptr;
  std::string request;
  std::deque<Message> messages;
  std::atomic<bool> stopped = false;  // The task under way is no longer wanted.
  bool closing = false;
  std::thread thread;

  void send(Message message) {
    const std::scoped_lock lock(mutex);
    if (stopped) return;
    messages.push_back(std::move(message));
    changed.notify_all();
  }

  void serve() {
    const StopScope scope(&stopped);
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [this] { return closing || next != nullptr; });
      if (closing) return;
      const Task task = std::exchange(next, nullptr);
      const std::string bytes = std::exchange(request, {});
      stopped = false;
      lock.unlock();
      run(task, bytes, [this](Message message) { send(std::move(message)); });
      lock.lock();
    }
  }
};

Worker::Worker() : channel_(std::make_unique<Channel>()) {}

Worker::~Worker() {
  {
    const std::scoped_lock lock(channel_->mutex);
    channel_->closing = true;
    channel_->stopped = true;
  }
  channel_->changed.notify_all();
  if (channel_->thread.joinable()) channel_->thread.join();
}

void Worker::start(Task task, std::string request) {
  stop();
  if (!channel_->thread.joinable()) channel_->thread = std::thread(&Channel::serve, channel_.get());
  const std::scoped_lock lock(channel_->mutex);
  channel_->next = task;
  channel_->request = std::move(request);
  channel_->changed.notify_all();
}

void Worker::stop() {
  const std::scoped_lock lock(channel_->mutex);
  channel_->stopped = true;
  channel_->next = nullptr;
  channel_->messages.clear();
}

std::optional<Worker::Message> Worker::receive(Time deadline) {
  std::deque<Message>& messages = channel_->messages;
  std::unique_lock lock(channel_->mutex);
  if (const Time wait = deadline - steady_time(); wait > Time()) {
    channel_->changed.wait_for(lock, wait, [&] { return !messages.empty(); });
  }
  if (messages.empty()) return std::nullopt;
  Message message = std::move(messages.front());
  messages.pop_front();
  return message;
}

}  // namespace yokotame
