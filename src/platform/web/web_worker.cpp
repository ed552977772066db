// The other side is a Web Worker with its own copy of this very module, so a pointer to a function
// means the same there. web/page/workers.js keeps the Workers.
#include <emscripten.h>

#include "platform/web/imports.hpp"
#include "platform/worker.hpp"
#include "text/language.hpp"

namespace yokotame {

struct Worker::Channel {
  int number = js_open_channel();
};

Worker::Worker() : channel_(std::make_unique<Channel>()) {}

Worker::~Worker() {
  js_close_channel(channel_->number);
}

void Worker::start(Task task, std::string request) {
  request.insert(0, std::string(current_language().code) + '\n');
  js_start_task(channel_->number, reinterpret_cast<std::size_t>(task), request.data(),
                request.size());
}

void Worker::stop() {
  js_stop_task(channel_->number);
}

std::optional<Worker::Message> Worker::receive(Time /*deadline*/) {
  const int size = js_message_size(channel_->number);
  if (size < 0) return std::nullopt;
  Message message;
  message.bytes.resize(size);
  message.kind = Message::Kind(js_take_message(channel_->number, message.bytes.data()));
  return message;
}

extern "C" EMSCRIPTEN_KEEPALIVE void yokotame_run_task(Worker::Task task, const char* request,
                                                       std::size_t size) {
  const std::string_view bytes(request, size);
  const std::size_t line_end = bytes.find('\n');
  const LanguageScope language(bytes.substr(0, line_end));
  Worker::run(task, bytes.substr(line_end + 1), [](const Worker::Message& message) {
    js_send_message(static_cast<int>(message.kind), message.bytes.data(), message.bytes.size());
  });
}

}  // namespace yokotame
