#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

namespace gloam {

// Checks a RapidCheck property on the same cases in every run. `rc::check` would take its seed
// from the environment or from chance.
void expect_always(int cases, const auto& property) {
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    const std::unordered_map<std::string, rc::detail::Reproduce> no_replays;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata(), params, silent, no_replays);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

// A whole number from `low` to `high`, as likely to be large in the first case as in the last.
inline int any_from(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

// A number from `low` to `high`, in sixty-fourths, so that edges and corners are met exactly.
inline float any_between(int low, int high) {
    return static_cast<float>(any_from(low * 64, high * 64)) / 64;
}

// A smaller seed is no simpler, so it isn't shrunk.
inline std::uint64_t any_seed() {
    return *rc::gen::noShrink(
        rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
}

} // namespace gloam
