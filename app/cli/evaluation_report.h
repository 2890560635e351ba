// An evaluation as the command line prints it.
#pragma once

#include "core/evaluate/evaluation.h"

namespace flowsieve::cli {

struct EvaluationReport
{
    const Evaluation& evaluation;
    QString method;

    /// What --by asked for, if anything: its name, and its value in each tested row.
    QString groupsName;
    TextCells groups;
};

QString reportText(const EvaluationReport& report);
QJsonObject reportJson(const EvaluationReport& report);

/// The bursts among them, each with its filter, and a word on the rest. Empty if there are none.
QString suspectsText(std::span<const Suspect> suspects);

QJsonObject confusionJson(const Confusion& confusion);

} // namespace flowsieve::cli
