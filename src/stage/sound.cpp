#include "stage/sound.hpp"

#include "platform/audio.hpp"
#include "stage/music_player.hpp"
#include "stage/sound_library.hpp"

#include <map>
#include <utility>

namespace gloam {
namespace {

constexpr std::string_view pause_piece = "pause";
constexpr std::string_view theme_piece = "menu";
constexpr Seconds loop_fade{0.3F};
constexpr Seconds music_fade{1.5F};
constexpr Seconds pause_piece_fade{0.2F};

Playback playback_of(const EffectRecipe& recipe, float volume) {
    return {.volume = volume, .importance = recipe.importance, .reverb = recipe.reverb};
}

Playback playback_of(const EffectRecipe& recipe, const Source& source,
                     std::span<const Listener> listeners) {
    const Hearing hearing = hearing_of(source.at, listeners);
    Playback playback = playback_of(recipe, source.volume);
    playback.pitch = pitch_ratio(source.semitones);
    playback.offset = hearing.offset;
    playback.pan = hearing.pan;
    playback.range = source.range;
    playback.muffled = source.muffled;
    return playback;
}

} // namespace

struct Sound::Parts {
    using Effect = SoundLibrary::Effect;

    struct Loop {
        Playback playback;
        Voice voice = Voice::none;
        float pitch = 1;
        float level = 0;
        bool kept = false;     // in this frame
        bool was_kept = false; // in the last that was played
    };
    // A loop that is heard everywhere has no key.
    using LoopName = std::pair<Effect*, std::optional<std::uint32_t>>;

    explicit Parts(Audio& device)
        : audio(device), music(device, Bus::music), pause_music(device, Bus::menu) {}

    float random_pitch(const Effect& effect) {
        return pitch_ratio(random.spread(effect.recipe->detune));
    }

    void play(Effect& effect, Playback playback) {
        if (paused && playback.bus == Bus::game) return;
        playback.pitch *= random_pitch(effect);
        audio.play(effect.next_variant(random), playback);
    }

    void keep(const LoopName& name, const Playback& playback) {
        if (paused) return;
        const auto [entry, is_new] = loops.try_emplace(name);
        Loop& loop = entry->second;
        // Two fires at one pitch would ring against each other.
        if (is_new) loop.pitch = random_pitch(*name.first);
        loop.playback = playback;
        loop.kept = true;
    }

    void update_loop(Effect& effect, Loop& loop, Seconds elapsed) {
        loop.level = approach(loop.level, loop.kept ? 1 : 0, elapsed / loop_fade);
        Playback playback = loop.playback;
        playback.loops = true;
        playback.pitch *= loop.pitch;
        playback.volume *= loop.level;
        loop.was_kept = std::exchange(loop.kept, false);
        if (!loop.was_kept && loop.level == 0) {
            audio.fade_out(loop.voice, Seconds{});
        } else if (audio.is_playing(loop.voice)) {
            audio.adjust(loop.voice, playback);
        } else {
            // It is new, or was out of earshot, or lost its voice to something that mattered more.
            loop.voice = audio.play(effect.next_variant(random), playback);
        }
    }

    Audio& audio;
    SoundLibrary library;
    MusicPlayer music;
    MusicPlayer pause_music;
    std::map<LoopName, Loop> loops;
    Random random;
    std::vector<Listener> listeners{Listener{}};
    bool paused = false;
};

Sound::Sound(Audio& audio) : parts_(std::make_unique<Parts>(audio)) {}

Sound::~Sound() { stop_game_sounds(); }

void Sound::load(const Path& folder) { parts_->library.load(data_path(folder), parts_->audio); }

bool Sound::has(std::string_view effect) const { return parts_->library.has_effect(effect); }

void Sound::play_in_menu(std::string_view effect) {
    auto& found = parts_->library.effect(effect);
    Playback playback = playback_of(*found.recipe, 1);
    playback.bus = Bus::menu;
    playback.echo = Echo::hall;
    parts_->play(found, playback);
}

void Sound::play(std::string_view effect, float volume) {
    auto& found = parts_->library.effect(effect);
    parts_->play(found, playback_of(*found.recipe, volume));
}

void Sound::play(std::string_view effect, const Source& source) {
    auto& found = parts_->library.effect(effect);
    parts_->play(found, playback_of(*found.recipe, source, parts_->listeners));
}

void Sound::keep(std::string_view effect, float volume) {
    auto& found = parts_->library.effect(effect);
    parts_->keep({&found, std::nullopt}, playback_of(*found.recipe, volume));
}

void Sound::keep(std::string_view effect, std::uint32_t key, const Source& source) {
    auto& found = parts_->library.effect(effect);
    parts_->keep({&found, key}, playback_of(*found.recipe, source, parts_->listeners));
}

void Sound::listen_from(Vec2 place, bool indoors) {
    parts_->listeners = {{.at = place}};
    parts_->audio.set_indoors(indoors);
}

void Sound::listen_from(std::span<const Listener> listeners) {
    if (!listeners.empty()) parts_->listeners.assign(listeners.begin(), listeners.end());
    parts_->audio.set_indoors(false);
}

void Sound::play_music(std::string_view piece, float danger) {
    const auto found = parts_->library.music(piece);
    parts_->music.play(*found.piece, *found.instruments, danger);
}

void Sound::play_theme(std::string_view game) {
    const auto found = parts_->library.music_in(data_path(Path(game) / "sound"), theme_piece);
    parts_->music.play(*found.piece, *found.instruments, 0);
}

void Sound::stop_music() { parts_->music.stop(music_fade); }

void Sound::pause() {
    if (std::exchange(parts_->paused, true)) return;
    parts_->audio.pause(Bus::game);
    parts_->audio.pause(Bus::music);
    if (!parts_->library.has_music(pause_piece)) return;
    const auto found = parts_->library.music(pause_piece);
    parts_->pause_music.play(*found.piece, *found.instruments, 0);
}

void Sound::resume() {
    if (!std::exchange(parts_->paused, false)) return;
    parts_->pause_music.stop(pause_piece_fade);
    parts_->audio.resume(Bus::game);
    parts_->audio.resume(Bus::music);
    // The game isn't played until the next frame, and its loops must not start to fade in this one.
    for (auto& [name, loop] : parts_->loops) loop.kept = loop.kept || loop.was_kept;
}

void Sound::stop_game_sounds() {
    parts_->audio.stop(Bus::game);
    parts_->loops.clear();
}

void Sound::update(Seconds elapsed) {
    Parts& parts = *parts_;
    parts.audio.update(elapsed);
    parts.pause_music.update(elapsed);
    if (parts.paused) return;
    parts.music.update(elapsed);
    for (auto& [name, loop] : parts.loops) parts.update_loop(*name.first, loop, elapsed);
    std::erase_if(parts.loops, [](const auto& entry) { return entry.second.level == 0; });
}

} // namespace gloam
