#include "ui/alerts/view_filters.h"

#include "core/triage/flow_filters.h"

namespace flowsieve {

std::vector<FilterField> offeredFields(const Workbench& workbench, const FlowView& view)
{
    std::vector<FilterField> fields = filterFields(workbench.workspace(), view);
    for (FilterField& field : fields) {
        if (field.isColumn || field.name != u"class")
            continue;
        for (const ClassCount& count : workbench.findDataset(view.dataset)->summary.classes)
            field.suggestions.append(count.name);
    }
    return fields;
}

QString withoutAttacks(const QString& period, const HeldFlows& flows)
{
    const std::vector<char> isInPeriod = flows.matches(Filter::parse(period));
    Rows attacks;
    for (Row row = 0; row < isInPeriod.size(); ++row) {
        if (isInPeriod[row] && (*flows.verdicts)[row].verdict == Verdict::Attack)
            attacks.push_back(row);
    }
    return attacks.empty() ? period
                           : narrowedFilter(period, "not (" + filterForRows(*flows.table, attacks) + u')');
}

QString filterTextOf(const FlowView& view, const ImportSummary& summary)
{
    QString text = view.filter ? view.filter->text() : QString();
    if (view.label) {
        constexpr EnumNames<Label, 3> words{{"benign", "attack", "unknown"}};
        text = narrowedFilter(text, "label == " + words(*view.label));
    }
    if (view.group) {
        const FlowKey key = view.group->key;
        const FilterField field =
            key.kind == FlowKey::Column
                ? filterFields(summary.fields).at(key.column)
                : FilterField{key.kind == FlowKey::File ? "file" : "class", FilterField::Text};
        text = narrowedFilter(text, filterForValue(field, view.group->value));
    }
    return text;
}

} // namespace flowsieve
