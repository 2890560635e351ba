#include "core/detect/registry.h"

#include <algorithm>

namespace flowsieve {

ScorerKind ocsvmKind();
ScorerKind gmmKind();
ScorerKind aeKind();

std::span<const ScorerKind> scorerKinds()
{
    static const std::vector kinds{ocsvmKind(), gmmKind(), aeKind()};
    return kinds;
}

const ScorerKind* findScorer(QStringView name)
{
    const std::span kinds = scorerKinds();
    const auto found =
        std::ranges::find_if(kinds, [&](const ScorerKind& kind) { return name == QLatin1String(kind.name); });
    return found == kinds.end() ? nullptr : &*found;
}

} // namespace flowsieve
