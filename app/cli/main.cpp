#include "app/cli/self_description.h"
#include "app/cli/verb.h"
#include "core/base/error.h"
#include "core/base/tr.h"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

using namespace flowsieve;
using namespace flowsieve::cli;

namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// A verb that the help leaves out. The build calls it to make the files that are installed.
const CLI::App* addDescribingTo(CLI::App& program, Terminal& terminal)
{
    CLI::App* verb = program.add_subcommand("describe")->group("")->require_subcommand(1);
    for (const auto& form : {std::pair{"man", &manualPage}, std::pair{"bash", &bashCompletion},
                             std::pair{"zsh", &zshCompletion}})
        verb->add_subcommand(form.first)->callback([&, write = form.second] {
            terminal.print(write(program));
        });
    return verb;
}

ExitStatus runProgram(int argc, char** argv, Terminal& terminal)
{
    CLI::App program(
        Tr::tr("Learns what normal network traffic looks like, and flags the rest.").toStdString(),
        "flowsieve-cli");
    program.set_version_flag("--version", "FlowSieve " FLOWSIEVE_VERSION);
    program.require_subcommand(0, 1);

    std::map<const CLI::App*, std::unique_ptr<Verb>> verbs;
    for (const auto make : {makeInspectVerb, makeEvaluateVerb, makeTrainVerb, makeScoreVerb, makeConvertVerb,
                            makeReportVerb, makeSampleVerb}) {
        std::unique_ptr<Verb> verb = make();
        const CLI::App* subcommand = verb->addTo(program);
        verbs.emplace(subcommand, std::move(verb));
    }
    const CLI::App* describing = addDescribingTo(program, terminal);
    try {
        program.parse(argc, argv);
        if (describing->parsed())
            return Done;
        if (program.get_subcommands().empty()) {
            terminal.tell(QString::fromStdString(program.help()));
            return WrongUsage;
        }
        verbs.at(program.get_subcommands().front())->run(terminal);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Done : WrongUsage;
    }
    return Done;
}

} // namespace

int main(int argc, char* argv[])
{
    int argumentsForQt = 1; // it would take those that look like its own
    const auto application = argc > 1 && std::string_view(argv[1]) == "report"
                                 ? makeApplicationWithFonts(argumentsForQt, argv)
                                 : std::make_unique<QCoreApplication>(argumentsForQt, argv);
    QCoreApplication::setApplicationName("FlowSieve");
    Terminal terminal;
    try {
        return runProgram(argc, argv, terminal);
    } catch (const std::exception& failure) {
        terminal.tell(Tr::tr("Error: %1").arg(describe(failure)));
        return Failed;
    }
}
