// What the analyst has put into a workspace: verdicts and notes, allow rules and saved filters. No rerun
// could bring these back, so each change is on the disk before its function returns.
#pragma once

#include "core/filter/filter.h"
#include "core/triage/verdicts.h"
#include "core/workspace/workspace.h"

namespace flowsieve {

/// The rows that have a verdict or a note, each group ascending.
std::vector<JudgedRows> listVerdicts(Workspace& workspace, DatasetId dataset);

/// The same for a table that need not be in the workspace.
std::vector<JudgedRows> listVerdicts(Workspace& workspace, const Table& table);

bool hasVerdicts(Workspace& workspace);

/// All or nothing. An empty judgement takes back what was there.
void storeVerdicts(Workspace& workspace, DatasetId dataset, std::span<const JudgedRows> changes);

/// Both kinds belong to the whole workspace, so that they also apply to tomorrow's traffic.
enum class FilterUse { Saved, AllowRule };
inline constexpr EnumNames<FilterUse, 2> filterUseNames{{"saved", "allow"}};

struct KeptFilter
{
    QString text;
    QString name; ///< For an allow rule, the reason for it. May be empty.

    bool operator==(const KeptFilter&) const = default;
};

/// Oldest first.
std::vector<KeptFilter> listFilters(Workspace& workspace, FilterUse use);

/// Renames it if the workspace already has one with this text.
void keepFilter(Workspace& workspace, FilterUse use, const KeptFilter& filter);
void forgetFilter(Workspace& workspace, FilterUse use, const QString& text);

/// For FlowView::allowRules. A rule that cannot be parsed hides nothing, and is left out.
std::vector<Filter> parseRules(const std::vector<KeptFilter>& rules);

/// False for a rule that was written for flows with other fields.
bool appliesTo(const Filter& rule, std::span<const FilterField> fields);

} // namespace flowsieve
