// Scores a row by the habits that it breaks. A chain goes through the fields in a random order, and keeps the
// training rows that have agreed with the row so far. At each field it adds -log of the share of those whose
// bin is no more common than the row's. Leaving thousands of like rows thus counts for much, and differing
// among rows that all differ for little.
#include "core/base/random.h"
#include "core/detect/scorer.h"
#include "core/features/patterns.h"
#include "core/numeric/cbor.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace flowsieve {

namespace {

constexpr std::size_t chainCount = 48;
constexpr float fewestHabitRows = 4;

/// Of a bin among `rows` rows in `bins` bins, of which `asRare` lie in bins that are no more common. Half a
/// row for each bin is set aside for bins not yet seen, as in escape method D of PPM (Howard 1993). Every row
/// has many small surprises, so those count for next to nothing.
float surpriseOfBin(float asRare, float rows, std::size_t bins)
{
    const float unseen = static_cast<float>(bins) / 2;
    constexpr float usualSurprise = 2;
    const float surprise = std::log((rows + unseen) / (asRare + unseen));
    return std::max(surprise - usualSurprise, surprise / 50);
}

/// A radix tree of the patterns, with their fields in one order.
class FieldChain
{
public:
    FieldChain(const Patterns& patterns, std::uint64_t seed)
        : m_order(indices(patterns.fields()))
        , m_nodes(1)
        , m_bins(1)
    {
        std::ranges::sort(m_order, {}, [&](std::uint32_t field) { return mix(seed, field); });
        std::vector<std::uint32_t> all = indices(patterns.size());
        std::vector<Branch> branches{branchOf(patterns, all)};
        for (std::size_t index = 0; index < branches.size(); ++index)
            grow(patterns, index, branches);
    }

    float surpriseOf(const Patterns& patterns, std::span<const Bin> row) const
    {
        float sum = 0;
        std::size_t depth = 0;
        for (const Node* node = m_nodes.data();; ++depth) {
            sum += node->entering;
            if (node->straying == 0)
                return sum;
            for (const std::span shared = patterns[node->pattern]; depth < node->fork; ++depth) {
                if (row[m_order[depth]] != shared[m_order[depth]])
                    return sum + node->straying;
            }
            if (node->children == 0)
                return sum;
            const std::span bins = std::span(m_bins).subspan(node->firstChild, node->children);
            const auto child = std::ranges::find(bins, row[m_order[depth]]);
            if (child == bins.end())
                return sum + node->escaping;
            node = &m_nodes[node->firstChild + (child - bins.begin())];
        }
    }

private:
    /// Stands for the patterns that agree in the fields before `fork`.
    struct Node
    {
        std::uint32_t pattern = 0; ///< One of them.
        std::uint32_t firstChild = 0;
        std::uint32_t fork = 0;
        std::uint32_t children = 0;
        float entering = 0;
        float straying = 0; ///< For another bin before the fork.
        float escaping = 0; ///< For a bin at the fork that no child has.
    };

    struct Branch
    {
        std::span<std::uint32_t> members;
        float rows = 0;
    };

    static Branch branchOf(const Patterns& patterns, std::span<std::uint32_t> members)
    {
        Branch branch{members};
        for (const std::uint32_t pattern : members)
            branch.rows += patterns.countOf(pattern);
        return branch;
    }

    /// Finds where a node's patterns part, and adds its children.
    void grow(const Patterns& patterns, std::size_t index, std::vector<Branch>& branches)
    {
        const Branch branch = branches[index];
        Node node = m_nodes[index];
        const auto binOf = [&](std::uint32_t pattern) { return patterns[pattern][m_order[node.fork]]; };
        const auto differs = [&](std::uint32_t pattern) { return binOf(pattern) != binOf(node.pattern); };
        node.pattern = branch.members.front();
        node.straying = branch.rows < fewestHabitRows ? 0 : surpriseOfBin(0, branch.rows, 1);
        if (node.straying == 0)
            node.fork = static_cast<std::uint32_t>(m_order.size()); // too few rows to surprise any further
        while (node.fork < m_order.size() && std::ranges::none_of(branch.members.subspan(1), differs))
            ++node.fork;

        if (node.fork < m_order.size()) {
            node.firstChild = static_cast<std::uint32_t>(m_nodes.size());
            std::ranges::sort(branch.members, {}, binOf);
            for (std::span rest = branch.members; !rest.empty(); ++node.children) {
                const auto end = std::ranges::upper_bound(rest, binOf(rest.front()), {}, binOf);
                branches.push_back(branchOf(patterns, {rest.begin(), end}));
                rest = {end, rest.end()};
            }
            const std::span children = std::span(branches).last(node.children);
            std::ranges::sort(children, std::greater(), &Branch::rows);
            float asRare = branch.rows;
            for (float left = branch.rows, before = 0; const Branch& child : children) {
                asRare = std::exchange(before, child.rows) == child.rows ? asRare : left;
                left -= child.rows;
                m_bins.push_back(binOf(child.members.front()));
                m_nodes.push_back(
                    {.fork = node.fork + 1, .entering = surpriseOfBin(asRare, branch.rows, children.size())});
            }
            node.escaping = surpriseOfBin(0, branch.rows, children.size());
        }
        m_nodes[index] = node;
    }

    std::vector<std::uint32_t> m_order;
    std::vector<Node> m_nodes; ///< A node's children are next to each other, the most common first.
    std::vector<Bin> m_bins;   ///< For each node, the bin that leads to it.
};

class ChainSurprise : public Scorer
{
public:
    ChainSurprise(Patterns patterns, std::uint32_t seed, const Task& task)
        : m_patterns(std::move(patterns))
        , m_seed(seed)
    {
        for (std::size_t chain = 0; chain < chainCount; ++chain) {
            task.check();
            m_chains.emplace_back(m_patterns, mix(seed, chain));
        }
        for (std::size_t pattern = 0; pattern < m_patterns.size(); ++pattern) {
            if (m_patterns.countOf(pattern) > 1)
                m_recurring[keyOf(m_patterns[pattern])] = 0;
        }
        for (const FieldChain& chain : m_chains) {
            task.check();
            for (auto& [key, score] : m_recurring)
                score += chain.surpriseOf(m_patterns, {reinterpret_cast<const Bin*>(key.data()), key.size()});
        }
    }

    void score(const Inputs& tile, std::span<float> scores) const override
    {
        const std::vector<Bin> bins = m_patterns.binned(tile.features);
        const std::size_t fields = m_patterns.fields();
        const auto binsOf = [&](std::size_t row) { return std::span(bins).subspan(row * fields, fields); };
        std::vector<std::size_t> newRows;
        for (std::size_t row = 0; row < scores.size(); ++row) {
            const auto known = m_recurring.find(keyOf(binsOf(row)));
            scores[row] = known == m_recurring.end() ? 0 : known->second;
            if (known == m_recurring.end())
                newRows.push_back(row);
        }
        for (const FieldChain& chain : m_chains) {
            for (const std::size_t row : newRows)
                scores[row] += chain.surpriseOf(m_patterns, binsOf(row));
        }
    }

    QCborMap save() const override { return {{"patterns", m_patterns.save()}, {"seed", qint64{m_seed}}}; }

    static FittedScorer fit(const TrainingSet& training, Task& task)
    {
        return {std::make_unique<ChainSurprise>(Patterns::fit(training.features, Grain::Fine),
                                                static_cast<std::uint32_t>(training.seed), task)};
    }

    static std::unique_ptr<Scorer> load(const QCborMap& saved, InputShape shape)
    {
        Patterns patterns = Patterns::load(saved["patterns"]);
        expectIntact(patterns.fields() <= shape.features);
        const auto seed = static_cast<std::uint32_t>(countFrom(saved["seed"], 0, UINT32_MAX));
        return std::make_unique<ChainSurprise>(std::move(patterns), seed, Task());
    }

private:
    Patterns m_patterns;
    std::uint32_t m_seed;
    std::vector<FieldChain> m_chains;
    std::unordered_map<std::string_view, float> m_recurring; ///< The scores of patterns that most rows have.
};

} // namespace

ScorerKind chainsKind()
{
    return {
        .name = "chains",
        .title = TR_NOOP("Broken habits"),
        .help = TR_NOOP("Flags rows that differ in a field where the rows most like them all agree."),
        .regime = Regime::BenignOnly,
        .space = Space::Raw,
        .cost = 3,
        .fit = ChainSurprise::fit,
        .load = ChainSurprise::load,
    };
}

} // namespace flowsieve
