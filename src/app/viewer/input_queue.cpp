#include "app/viewer/input_queue.hpp"

#include <algorithm>
#include <memory>

#include "app/viewer/keyboard.hpp"

namespace lifescope {
namespace {

/// No key starts to repeat sooner than this. SDL also calls a very quick second press a repeat.
constexpr Uint32 leastRepeatDelayMs = 150;

/// SDL reports what a key typed in an event of its own, straight after the key's.
std::string takeTypedText() {
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 || next.type != SDL_TEXTINPUT)
        return {};
    SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
    return next.text.text;
}

std::string takeDropped(const SDL_DropEvent& drop) {
    const std::unique_ptr<char, decltype(&SDL_free)> owned(drop.file, SDL_free);
    return owned ? owned.get() : "";
}

ImVec2 inPixels(int x, int y, float pixelsPerUnit) {
    return ImVec2(static_cast<float>(x), static_cast<float>(y)) * pixelsPerUnit;
}

}  // namespace

void InputQueue::poll(float pixelsPerUnit) {
    SDL_PumpEvents();
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1;)
        add(event, pixelsPerUnit);
}

void InputQueue::addKey(const SDL_KeyboardEvent& event) {
    shift_ = (event.keysym.mod & KMOD_SHIFT) != 0;
    if (event.type == SDL_KEYUP) return;
    if (event.repeat == 0) pressTime_ = event.timestamp;
    ui::KeyPress press = keyPressOf(event.keysym, takeTypedText());
    press.repeat = event.timestamp - pressTime_ >= leastRepeatDelayMs;
    waiting.emplace_back(std::move(press));
}

void InputQueue::add(const SDL_Event& event, float pixelsPerUnit) {
    switch (event.type) {
        case SDL_QUIT: closeRequested = true; break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: addKey(event.key); break;
        case SDL_TEXTINPUT: waiting.emplace_back(keyPressOf({}, event.text.text)); break;
        case SDL_MOUSEMOTION:
            waiting.emplace_back(input::Motion{inPixels(event.motion.x, event.motion.y, pixelsPerUnit)});
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: {
            if (event.button.button > SDL_BUTTON_RIGHT) break;
            constexpr ui::MouseButton buttons[] = {ui::MouseButton::Left, ui::MouseButton::Middle,
                                                   ui::MouseButton::Right};
            waiting.emplace_back(ui::ButtonChange{buttons[event.button.button - SDL_BUTTON_LEFT],
                                                  event.type == SDL_MOUSEBUTTONDOWN, shift_,
                                                  inPixels(event.button.x, event.button.y, pixelsPerUnit)});
            break;
        }
        case SDL_MOUSEWHEEL: waiting.emplace_back(input::Wheel{std::clamp(event.wheel.preciseY, -12.0F, 12.0F)}); break;
        case SDL_DROPFILE: waiting.emplace_back(input::DroppedFile{takeDropped(event.drop)}); break;
        case SDL_DROPTEXT: {
            // Dropped text comes a line at a time.
            if (waiting.empty() || !std::holds_alternative<input::DroppedText>(waiting.back()))
                waiting.emplace_back(input::DroppedText{});
            std::get<input::DroppedText>(waiting.back()).text += takeDropped(event.drop) + '\n';
            break;
        }
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) shift_ = false;
            waiting.push_back(event.window.event == SDL_WINDOWEVENT_LEAVE ? Input(input::Leave{})
                                                                          : Input(input::Exposed{}));
            break;
        default: break;
    }
}

}  // namespace lifescope
