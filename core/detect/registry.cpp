#include "core/detect/registry.h"

#include <algorithm>

namespace flowsieve {

ScorerKind ocsvmKind();
ScorerKind gmmKind();
ScorerKind aeKind();
ScorerKind kdeKind();
ScorerKind iforestKind();
ScorerKind dsvddKind();
ScorerKind knnKind();
ScorerKind habitsKind();
ScorerKind normsKind();
ScorerKind pairsKind();
ScorerKind logisticKind();
ScorerKind lassoKind();

std::span<const ScorerKind> scorerKinds()
{
    static const std::vector kinds{ocsvmKind(),   gmmKind(),   aeKind(),       kdeKind(),
                                   iforestKind(), dsvddKind(), knnKind(),      habitsKind(),
                                   normsKind(),   pairsKind(), logisticKind(), lassoKind()};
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
