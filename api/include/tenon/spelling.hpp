// Names as people type them: in any letter case, and sometimes wrong. For a plugin's own errors
// too.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace tenon {

constexpr char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

inline std::string lower(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), [](char letter) { return lower(letter); });
    return lowered;
}

inline bool same_name(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

namespace spelling {

/// Insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`.
inline size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<size_t>> cost(a.size() + 1, std::vector<size_t>(b.size() + 1));
    for (size_t i = 0; i <= a.size(); ++i) {
        for (size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

/// Whether other programs call a key so, as they do ArrowUp "Up" and Enter "Return".
inline bool is_nickname(const std::string& word, const std::string& key) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> others{
        {{"return", "enter"}, {"ctrl", "controlleft"}, {"shift", "shiftleft"}}};
    return key == "arrow" + word || key == "key" + word || key == "digit" + word ||
           std::ranges::count(others, std::pair<std::string_view, std::string_view>(word, key)) !=
               0;
}

/// Lower is nearer. Leaving off one end, as in "Esc", counts as half a slip.
inline std::pair<size_t, size_t> remoteness(const std::string& word, const std::string& candidate) {
    const size_t edits = is_nickname(word, candidate) ? 0 : edit_distance(word, candidate);
    const bool shortened = candidate.starts_with(word) || candidate.ends_with(word);
    return {shortened ? std::min<size_t>(edits, 1) : 2 * edits, edits};
}

} // namespace spelling

/// ` Did you mean "x"?` for the candidate nearest to `word`, or nothing if there are none.
inline std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr size_t longest_compared = 100;
    const std::string typed = lower(word.substr(0, longest_compared));
    const auto nearest = std::ranges::min_element(candidates, {}, [&](const std::string& name) {
        return spelling::remoteness(typed, lower(name.substr(0, longest_compared)));
    });
    return nearest == candidates.end() ? "" : " Did you mean \"" + *nearest + "\"?";
}

} // namespace tenon
