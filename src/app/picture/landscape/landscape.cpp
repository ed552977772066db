#include "app/picture/landscape/landscape.hpp"

#include "app/picture/picture.hpp"

namespace yokotame::app {

Canvas draw_landscape(int index, std::int64_t /*frame*/) {
  return {kPictureWidth, kPictureHeight, mix(0x3060A0, 0x101030, index * 28)};
}

}  // namespace yokotame::app
