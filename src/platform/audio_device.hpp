#pragma once

#include "platform/audio.hpp"

#include <memory>
#include <span>

namespace gloam {

// Owns one of OpenAL's numbered objects, given the pair of functions that make and delete them.
class AudioObject {
public:
    using Create = void (*)(int, unsigned*);
    using Destroy = void (*)(int, const unsigned*);

    AudioObject(Create create, Destroy destroy) : destroy_(destroy) { create(1, &name_); }
    ~AudioObject() { destroy_(1, &name_); }
    AudioObject(const AudioObject&) = delete;
    AudioObject& operator=(const AudioObject&) = delete;

    [[nodiscard]] unsigned name() const { return name_; }
    // OpenAL takes a name as a signed number when it is the property of another object.
    [[nodiscard]] int as_property() const { return static_cast<int>(name_); }

private:
    Destroy destroy_;
    unsigned name_ = 0;
};

class AudioBuffer : public AudioObject {
public:
    AudioBuffer(std::span<const float> samples, int channels);
};

// The two reverbs that voices feed.
class AudioEchoes {
public:
    AudioEchoes();

    void set_indoors(bool indoors);
    [[nodiscard]] const AudioObject& slot(Echo echo) const {
        return echo == Echo::room ? room_ : hall_;
    }

private:
    AudioObject room_;
    AudioObject hall_;
    bool indoors_ = false;
};

// An open device and its context.
class AudioDevice {
public:
    // Each gives null if there is no such device.
    static std::unique_ptr<AudioDevice> open_default();
    static std::unique_ptr<AudioDevice> open_loopback();

    // OpenAL's calls go to whichever device was last made current.
    void make_current() const;
    void render(std::span<float> stereo) const;

private:
    // Untyped, since OpenAL's versions disagree on what its two handle types are called.
    using Handle = std::unique_ptr<void, void (*)(void*)>;

    AudioDevice(Handle device, Handle context, bool is_loopback);
    static std::unique_ptr<AudioDevice> open(bool is_loopback);

    Handle device_;
    Handle context_;
    bool is_loopback_;
};

} // namespace gloam
