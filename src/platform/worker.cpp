#include "platform/worker.hpp"

#include <exception>

#include "platform/stop.hpp"

namespace yokotame {

void Worker::run(Task task, std::string_view request, const Send& send) {
  try {
    task(request, send);
    send({Message::Kind::done});
  } catch (const Stopped&) {
    return;  // No one is listening.
  } catch (const std::exception& error) {
    send({Message::Kind::error, error.what()});
  }
}

}  // namespace yokotame
