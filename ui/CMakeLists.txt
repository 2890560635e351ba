add_compile_options($<$<CONFIG:Sanitize>:-O0>) # instrumented, it takes longer to optimise than to test

add_subdirectory(theme)
add_subdirectory(charts)

# Shared by the window and the reports.
flowsieve_library(run_text SOURCES widgets/run_text.cpp PUBLIC flowsieve::charts flowsieve::workspace)
add_subdirectory(report)

flowsieve_library(window
    SOURCES
        jobs/job_bar.cpp
        jobs/job_runner.cpp
        workbench/commands.cpp
        workbench/jobs.cpp
        workbench/open_workspace.cpp
        workbench/workbench.cpp
        workbench/workspace_files.cpp
        models/flow_model.cpp
        models/text_table_model.cpp
        widgets/detector_box.cpp
        widgets/file_dialogs.cpp
        widgets/flow_table.cpp
        widgets/layouts.cpp
        widgets/note_list.cpp
        widgets/page.cpp
        widgets/parameter_editor.cpp
        widgets/table_view.cpp
        data/capture_form.cpp
        data/choice_table.cpp
        data/column_table.cpp
        data/data_page.cpp
        data/import_dialog.cpp
        train/budget_card.cpp
        train/detector_dialog.cpp
        train/detector_picker.cpp
        train/settings_form.cpp
        train/sweep_editor.cpp
        train/train_page.cpp
        results/breakdown_card.cpp
        results/refit_bar.cpp
        results/results_page.cpp
        results/suspects_dialog.cpp
        compare/classes_tab.cpp
        compare/compare_page.cpp
        compare/comparison.cpp
        compare/confusion_tab.cpp
        compare/curves_tab.cpp
        compare/disagreement_tab.cpp
        compare/latent_tab.cpp
        compare/leaderboard.cpp
        compare/measures_tab.cpp
        compare/settings_tab.cpp
        compare/sweep_tab.cpp
        alerts/alert_lists.cpp
        alerts/alert_menu.cpp
        alerts/alerts_page.cpp
        alerts/allow_dialog.cpp
        alerts/casebook.cpp
        alerts/filter_bar.cpp
        alerts/filter_row.cpp
        alerts/flow_details.cpp
        alerts/incident_model.cpp
        alerts/incident_table.cpp
        alerts/note_dialog.cpp
        alerts/overview_row.cpp
        alerts/reasons_panel.cpp
        alerts/retrain_dialog.cpp
        alerts/talker_card.cpp
        alerts/timeline_chart.cpp
        alerts/verdict_actions.cpp
        alerts/view_filters.cpp
        packets/packets_dialog.cpp
        window/help_menu.cpp
        window/main_window.cpp
        window/menus.cpp
        window/new_run_notice.cpp
        window/recent_files.cpp
        window/side_panel.cpp
    PUBLIC flowsieve::charts flowsieve::language flowsieve::operations flowsieve::report)
qt_add_resources(flowsieve_window licence PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/LICENSE)
# The window has no hot loop of its own, and most of its time to compile goes on Qt's headers.
set_target_properties(flowsieve_window PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 12)
target_compile_options(flowsieve_window PRIVATE $<$<CONFIG:Release>:-O1>)
