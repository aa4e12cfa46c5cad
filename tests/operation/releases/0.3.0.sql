CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
CREATE TABLE "django_tasks_database_dbtaskresult" ("id" char(32) NOT NULL PRIMARY KEY, "args_kwargs" text NOT NULL CHECK ((JSON_VALID("args_kwargs") OR "args_kwargs" IS NULL)), "priority" integer NOT NULL, "task_path" text NOT NULL, "queue_name" varchar(32) NOT NULL, "backend_name" varchar(32) NOT NULL, "run_after" datetime NOT NULL, "enqueued_at" datetime NOT NULL, "finished_at" datetime NULL, "started_at" datetime NULL, "return_value" text NULL CHECK ((JSON_VALID("return_value") OR "return_value" IS NULL)), "exception_class_path" text NOT NULL, "traceback" text NOT NULL, "worker_ids" text NOT NULL CHECK ((JSON_VALID("worker_ids") OR "worker_ids" IS NULL)), "status" varchar(10) NOT NULL, CONSTRAINT "priority_range" CHECK ("priority" BETWEEN -100 AND 100));
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "summarizer_desk" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL UNIQUE, "index_version" integer unsigned NOT NULL CHECK ("index_version" >= 0));
CREATE TABLE "summarizer_desk_members" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_batch" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "leased_until" datetime NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "error" text NULL, "kind" varchar(12) NOT NULL, "options" text NOT NULL CHECK ((JSON_VALID("options") OR "options" IS NULL)), "editor" varchar(150) NOT NULL, "status" varchar(12) NOT NULL, "done" integer unsigned NOT NULL CHECK ("done" >= 0), "total" integer unsigned NOT NULL CHECK ("total" >= 0), "steps_begun" integer unsigned NOT NULL CHECK ("steps_begun" >= 0), "last_active" datetime NOT NULL, "result" text NULL, "collection_id" bigint NOT NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_article" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "label" varchar(200) NOT NULL, "language" varchar(8) NOT NULL, "kind" varchar(8) NOT NULL, "keywords" text NOT NULL, "binned" datetime NULL, "source_id" varchar(200) NOT NULL, "reference_sentences" integer unsigned NULL CHECK ("reference_sentences" >= 0), "fingerprint" varchar(64) NOT NULL, "collection_id" bigint NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "approval_id" bigint NULL REFERENCES "summarizer_storedbrief" ("id") DEFERRABLE INITIALLY DEFERRED, "slot_id" bigint NULL REFERENCES "summarizer_slot" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_apitoken" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(100) NOT NULL, "digest" varchar(64) NOT NULL UNIQUE, "last_used" datetime NULL, "requests_that_minute" integer unsigned NOT NULL CHECK ("requests_that_minute" >= 0), "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_event" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "action" varchar(20) NOT NULL, "editor" varchar(150) NOT NULL, "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "text" varchar(500) NOT NULL, "passage" text NOT NULL, "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_upload" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(255) NOT NULL, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_uploadpart" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "data" BLOB NOT NULL, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "upload_id" bigint NOT NULL REFERENCES "summarizer_upload" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_collection" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(200) NOT NULL, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_collection_of_a_name" UNIQUE ("desk_id", "name"));
CREATE TABLE "summarizer_profile" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(200) NOT NULL, "model" BLOB NOT NULL, "analyser_version" integer unsigned NOT NULL CHECK ("analyser_version" >= 0), "results" text NOT NULL CHECK ((JSON_VALID("results") OR "results" IS NULL)), "in_use" bool NOT NULL, "collection_id" bigint NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_profile_of_a_name" UNIQUE ("desk_id", "name"));
CREATE TABLE "summarizer_batchrow" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "leased_until" datetime NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "error" text NULL, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "is_finished" bool NOT NULL, "result" text NULL, "batch_id" bigint NOT NULL REFERENCES "summarizer_batch" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NULL REFERENCES "summarizer_revision" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_row_of_a_number" UNIQUE ("batch_id", "number"));
CREATE TABLE "summarizer_pendingerasure" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT);
CREATE TABLE "summarizer_wrongpassword" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "account" varchar(64) NOT NULL, "pool" varchar(16) NOT NULL, "browser" varchar(64) NOT NULL, "address" varchar(64) NOT NULL, "created" datetime NOT NULL);
CREATE TABLE "summarizer_submission" ("key" varchar(64) NOT NULL PRIMARY KEY, "led_to" text NOT NULL, "created" datetime NOT NULL);
CREATE TABLE "summarizer_storedbrief" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "is_edited" bool NOT NULL, "method" varchar(40) NOT NULL, "profile_name" varchar(200) NOT NULL, "unit" varchar(12) NOT NULL, "amount" real NOT NULL, "analyser_version" integer unsigned NOT NULL CHECK ("analyser_version" >= 0), "occasion" varchar(12) NOT NULL, "editor" varchar(150) NOT NULL, "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NOT NULL REFERENCES "summarizer_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "brief" text NOT NULL, "format" varchar(12) NOT NULL, "slot_name" varchar(40) NOT NULL);
CREATE TABLE "summarizer_bulletin" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "title" varchar(200) NOT NULL, "date" date NOT NULL, "last_editor" varchar(150) NOT NULL, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "slot_id" bigint NULL REFERENCES "summarizer_slot" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_edition" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "title" varchar(200) NOT NULL, "date" date NOT NULL, "briefs" text NOT NULL CHECK ((JSON_VALID("briefs") OR "briefs" IS NULL)), "occasion" varchar(12) NOT NULL, "format" varchar(12) NOT NULL, "editor" varchar(150) NOT NULL, "bulletin_id" bigint NOT NULL REFERENCES "summarizer_bulletin" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_slot" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(40) NOT NULL, "unit" varchar(12) NOT NULL, "amount" integer unsigned NOT NULL CHECK ("amount" >= 0), "headline_limit" integer unsigned NULL CHECK ("headline_limit" >= 0), "link_room" integer unsigned NOT NULL CHECK ("link_room" >= 0), "keeps_datelines" bool NOT NULL, "format" varchar(12) NOT NULL, "is_retired" bool NOT NULL, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_draft" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "method" varchar(40) NOT NULL, "unit" varchar(12) NOT NULL, "amount" real NOT NULL, "focus" varchar(200) NOT NULL, "marks" text NOT NULL CHECK ((JSON_VALID("marks") OR "marks" IS NULL)), "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "profile_id" bigint NULL REFERENCES "summarizer_profile" ("id") DEFERRABLE INITIALLY DEFERRED, "steps" text NOT NULL CHECK ((JSON_VALID("steps") OR "steps" IS NULL)), "edited_from" text NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "edited" text NULL, "stories" varchar(8) NOT NULL, "touches" text NOT NULL CHECK ((JSON_VALID("touches") OR "touches" IS NULL)), "approval_id" bigint NULL REFERENCES "summarizer_storedbrief" ("id") DEFERRABLE INITIALLY DEFERRED, "slot_id" bigint NULL REFERENCES "summarizer_slot" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_draft_for_a_slot" UNIQUE ("article_id", "slot_id"));
CREATE TABLE "summarizer_lastslot" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "editor" varchar(150) NOT NULL, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "slot_id" bigint NULL REFERENCES "summarizer_slot" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_last_slot" UNIQUE ("desk_id", "editor"));
CREATE TABLE "summarizer_story" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "position" integer unsigned NOT NULL CHECK ("position" >= 0), "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "bulletin_id" bigint NOT NULL REFERENCES "summarizer_bulletin" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "slot_id" bigint NULL REFERENCES "summarizer_slot" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "once_in_a_bulletin" UNIQUE ("bulletin_id", "article_id"));
CREATE TABLE "summarizer_referencesummary" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "author" varchar(200) NOT NULL, "text" text NOT NULL, "spans" text NOT NULL CHECK ((JSON_VALID("spans") OR "spans" IS NULL)), "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NOT NULL REFERENCES "summarizer_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "file_author" varchar(200) NOT NULL, "file_digest" varchar(12) NOT NULL, "imported_by" integer NULL, "stated_kind" varchar(12) NOT NULL);
CREATE TABLE "summarizer_trial" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "first_method" varchar(40) NOT NULL, "first_profile_name" varchar(200) NOT NULL, "second_method" varchar(40) NOT NULL, "second_profile_name" varchar(200) NOT NULL, "unit" varchar(12) NOT NULL, "amount" real NOT NULL, "editor" varchar(150) NOT NULL, "collection_id" bigint NOT NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "first_profile_id" bigint NULL REFERENCES "summarizer_profile" ("id") DEFERRABLE INITIALLY DEFERRED, "second_profile_id" bigint NULL REFERENCES "summarizer_profile" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_judgement" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "editor" varchar(150) NOT NULL, "first" text NOT NULL, "second" text NOT NULL, "is_swapped" bool NOT NULL, "is_same" bool NOT NULL, "answered" datetime NULL, "preferred" varchar(8) NOT NULL, "first_passes" bool NOT NULL, "second_passes" bool NOT NULL, "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NOT NULL REFERENCES "summarizer_revision" ("id") DEFERRABLE INITIALLY DEFERRED, "trial_id" bigint NOT NULL REFERENCES "summarizer_trial" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_judgement_an_editor" UNIQUE ("trial_id", "article_id", "editor"));
CREATE TABLE "summarizer_article_made_from" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "from_article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "to_article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "text" text NOT NULL, "title" text NOT NULL, "language" varchar(8) NOT NULL, "original" text NOT NULL, "font" varchar(40) NOT NULL, "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "roles" text NOT NULL CHECK ((JSON_VALID("roles") OR "roles" IS NULL)), "origin" text NOT NULL CHECK ((JSON_VALID("origin") OR "origin" IS NULL)), "reports" text NOT NULL CHECK ((JSON_VALID("reports") OR "reports" IS NULL)));
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "django_task_queue_n_99c321_idx" ON "django_tasks_database_dbtaskresult" ("queue_name");
CREATE INDEX "django_task_backend_071754_idx" ON "django_tasks_database_dbtaskresult" ("backend_name");
CREATE INDEX "tasks_db_new_ordering_idx" ON "django_tasks_database_dbtaskresult" ("status", "priority" DESC, "run_after" ASC, "enqueued_at" ASC) WHERE "status" = 'READY';
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE UNIQUE INDEX "summarizer_desk_members_desk_id_user_id_19efffc6_uniq" ON "summarizer_desk_members" ("desk_id", "user_id");
CREATE INDEX "summarizer_desk_members_desk_id_af1a99c7" ON "summarizer_desk_members" ("desk_id");
CREATE INDEX "summarizer_desk_members_user_id_86a3d8ef" ON "summarizer_desk_members" ("user_id");
CREATE INDEX "summarizer_batch_status_70346245" ON "summarizer_batch" ("status");
CREATE INDEX "summarizer_batch_collection_id_5983e775" ON "summarizer_batch" ("collection_id");
CREATE INDEX "summarizer_batch_desk_id_11eb06ae" ON "summarizer_batch" ("desk_id");
CREATE INDEX "summarizer_article_collection_id_21e23f4c" ON "summarizer_article" ("collection_id");
CREATE INDEX "summarizer_article_desk_id_63a48dd0" ON "summarizer_article" ("desk_id");
CREATE INDEX "summarizer_apitoken_user_id_f34f385e" ON "summarizer_apitoken" ("user_id");
CREATE INDEX "summarizer_apitoken_desk_id_45d94760" ON "summarizer_apitoken" ("desk_id");
CREATE INDEX "summarizer_event_article_id_150e680d" ON "summarizer_event" ("article_id");
CREATE INDEX "summarizer_event_desk_id_b7b01955" ON "summarizer_event" ("desk_id");
CREATE INDEX "summarizer_question_article_id_f46c5270" ON "summarizer_question" ("article_id");
CREATE INDEX "summarizer_question_desk_id_de09d477" ON "summarizer_question" ("desk_id");
CREATE INDEX "summarizer_upload_desk_id_4042c22c" ON "summarizer_upload" ("desk_id");
CREATE INDEX "summarizer_uploadpart_desk_id_d570238a" ON "summarizer_uploadpart" ("desk_id");
CREATE INDEX "summarizer_uploadpart_upload_id_84a56e0e" ON "summarizer_uploadpart" ("upload_id");
CREATE INDEX "summarizer_collection_desk_id_29d8bec5" ON "summarizer_collection" ("desk_id");
CREATE INDEX "summarizer__fingerp_ddf09a_idx" ON "summarizer_article" ("fingerprint");
CREATE INDEX "summarizer__desk_id_55d0b6_idx" ON "summarizer_article" ("desk_id", "language", "id" DESC);
CREATE INDEX "articles_of_a_collection" ON "summarizer_article" ("desk_id", "collection_id", "id" DESC);
CREATE INDEX "summarizer__desk_id_d3d045_idx" ON "summarizer_article" ("desk_id", "created");
CREATE INDEX "articles_in_the_bin" ON "summarizer_article" ("desk_id", "id" DESC) WHERE "binned" IS NOT NULL;
CREATE UNIQUE INDEX "no_copies_in_a_collection" ON "summarizer_article" ("collection_id", "fingerprint") WHERE NOT ("fingerprint" = '');
CREATE INDEX "summarizer_profile_collection_id_0ba8979a" ON "summarizer_profile" ("collection_id");
CREATE INDEX "summarizer_profile_desk_id_300a536e" ON "summarizer_profile" ("desk_id");
CREATE UNIQUE INDEX "one_profile_in_use" ON "summarizer_profile" ("desk_id") WHERE "in_use";
CREATE INDEX "summarizer_batchrow_batch_id_4171ade3" ON "summarizer_batchrow" ("batch_id");
CREATE INDEX "summarizer_batchrow_desk_id_81980645" ON "summarizer_batchrow" ("desk_id");
CREATE INDEX "summarizer_batchrow_revision_id_ab4856b9" ON "summarizer_batchrow" ("revision_id");
CREATE INDEX "rows_to_do" ON "summarizer_batchrow" ("batch_id", "number") WHERE NOT "is_finished";
CREATE INDEX "summarizer_wrongpassword_account_052702d2" ON "summarizer_wrongpassword" ("account");
CREATE INDEX "summarizer_wrongpassword_created_cb44f622" ON "summarizer_wrongpassword" ("created");
CREATE INDEX "summarizer_article_approval_id_35c95801" ON "summarizer_article" ("approval_id");
CREATE INDEX "drafts" ON "summarizer_article" ("desk_id", "id" DESC) WHERE "approval_id" IS NULL;
CREATE INDEX "approved" ON "summarizer_article" ("desk_id", "id" DESC) WHERE "approval_id" IS NOT NULL;
CREATE INDEX "drafts_by_language" ON "summarizer_article" ("desk_id", "language", "id" DESC) WHERE "approval_id" IS NULL;
CREATE INDEX "approved_by_language" ON "summarizer_article" ("desk_id", "language", "id" DESC) WHERE "approval_id" IS NOT NULL;
CREATE INDEX "summarizer_storedbrief_article_id_80b4bb6a" ON "summarizer_storedbrief" ("article_id");
CREATE INDEX "summarizer_storedbrief_desk_id_b6666324" ON "summarizer_storedbrief" ("desk_id");
CREATE INDEX "summarizer_storedbrief_revision_id_c904a5c3" ON "summarizer_storedbrief" ("revision_id");
CREATE INDEX "summarizer_bulletin_desk_id_79c55a7c" ON "summarizer_bulletin" ("desk_id");
CREATE INDEX "summarizer_edition_bulletin_id_d8aac3e1" ON "summarizer_edition" ("bulletin_id");
CREATE INDEX "summarizer_edition_desk_id_1466eb9f" ON "summarizer_edition" ("desk_id");
CREATE INDEX "summarizer_slot_desk_id_c1304e9f" ON "summarizer_slot" ("desk_id");
CREATE INDEX "summarizer_bulletin_slot_id_bae93724" ON "summarizer_bulletin" ("slot_id");
CREATE INDEX "summarizer_article_slot_id_38134d54" ON "summarizer_article" ("slot_id");
CREATE INDEX "summarizer_draft_article_id_a62ac399" ON "summarizer_draft" ("article_id");
CREATE INDEX "summarizer_draft_desk_id_3f5fe442" ON "summarizer_draft" ("desk_id");
CREATE INDEX "summarizer_draft_profile_id_feefe738" ON "summarizer_draft" ("profile_id");
CREATE INDEX "summarizer_draft_approval_id_51841484" ON "summarizer_draft" ("approval_id");
CREATE INDEX "summarizer_draft_slot_id_109fe26c" ON "summarizer_draft" ("slot_id");
CREATE UNIQUE INDEX "one_draft_for_no_slot" ON "summarizer_draft" ("article_id") WHERE "slot_id" IS NULL;
CREATE INDEX "summarizer_lastslot_desk_id_4d5ea6e8" ON "summarizer_lastslot" ("desk_id");
CREATE INDEX "summarizer_lastslot_slot_id_facb2ed7" ON "summarizer_lastslot" ("slot_id");
CREATE INDEX "summarizer_story_article_id_5b6ce935" ON "summarizer_story" ("article_id");
CREATE INDEX "summarizer_story_bulletin_id_f06e8fca" ON "summarizer_story" ("bulletin_id");
CREATE INDEX "summarizer_story_desk_id_8e91182f" ON "summarizer_story" ("desk_id");
CREATE INDEX "summarizer_story_slot_id_2768ce81" ON "summarizer_story" ("slot_id");
CREATE INDEX "summarizer_referencesummary_article_id_df8e7464" ON "summarizer_referencesummary" ("article_id");
CREATE INDEX "summarizer_referencesummary_desk_id_78c6919f" ON "summarizer_referencesummary" ("desk_id");
CREATE INDEX "summarizer_referencesummary_revision_id_54ae9445" ON "summarizer_referencesummary" ("revision_id");
CREATE INDEX "summarizer_trial_collection_id_9e67c575" ON "summarizer_trial" ("collection_id");
CREATE INDEX "summarizer_trial_desk_id_65b06884" ON "summarizer_trial" ("desk_id");
CREATE INDEX "summarizer_trial_first_profile_id_895724ab" ON "summarizer_trial" ("first_profile_id");
CREATE INDEX "summarizer_trial_second_profile_id_a6ea1f3c" ON "summarizer_trial" ("second_profile_id");
CREATE INDEX "summarizer_judgement_article_id_c2e4abce" ON "summarizer_judgement" ("article_id");
CREATE INDEX "summarizer_judgement_desk_id_d1e4258e" ON "summarizer_judgement" ("desk_id");
CREATE INDEX "summarizer_judgement_revision_id_6331f3f8" ON "summarizer_judgement" ("revision_id");
CREATE INDEX "summarizer_judgement_trial_id_3a493d2e" ON "summarizer_judgement" ("trial_id");
CREATE UNIQUE INDEX "summarizer_article_made_from_from_article_id_to_article_id_5d0b07bc_uniq" ON "summarizer_article_made_from" ("from_article_id", "to_article_id");
CREATE INDEX "summarizer_article_made_from_from_article_id_4d11f0bc" ON "summarizer_article_made_from" ("from_article_id");
CREATE INDEX "summarizer_article_made_from_to_article_id_a857a2fd" ON "summarizer_article_made_from" ("to_article_id");
CREATE INDEX "summarizer_revision_article_id_eecbbda7" ON "summarizer_revision" ("article_id");
CREATE INDEX "summarizer_revision_desk_id_a50fe86d" ON "summarizer_revision" ("desk_id");
CREATE VIRTUAL TABLE summarizer_search USING fts5(terms, tokenize='ascii', detail=none);
INSERT INTO django_migrations ("id", "app", "name", "applied") VALUES
(1,'contenttypes','0001_initial','2027-01-02 16:07:13.892862'),
(2,'auth','0001_initial','2027-01-02 16:07:13.911335'),
(3,'admin','0001_initial','2027-01-02 16:07:13.918427'),
(4,'admin','0002_logentry_remove_auto_add','2027-01-02 16:07:13.927072'),
(5,'admin','0003_logentry_add_action_flag_choices','2027-01-02 16:07:13.934477'),
(6,'contenttypes','0002_remove_content_type_name','2027-01-02 16:07:14.058243'),
(7,'auth','0002_alter_permission_name_max_length','2027-01-02 16:07:14.068027'),
(8,'auth','0003_alter_user_email_max_length','2027-01-02 16:07:14.072955'),
(9,'auth','0004_alter_user_username_opts','2027-01-02 16:07:14.081684'),
(10,'auth','0005_alter_user_last_login_null','2027-01-02 16:07:14.095200'),
(11,'auth','0006_require_contenttypes_0002','2027-01-02 16:07:14.096136'),
(12,'auth','0007_alter_validators_add_error_messages','2027-01-02 16:07:14.101524'),
(13,'auth','0008_alter_user_username_max_length','2027-01-02 16:07:14.110107'),
(14,'auth','0009_alter_user_last_name_max_length','2027-01-02 16:07:14.123824'),
(15,'auth','0010_alter_group_name_max_length','2027-01-02 16:07:14.131952'),
(16,'auth','0011_update_proxy_permissions','2027-01-02 16:07:14.139078'),
(17,'auth','0012_alter_user_first_name_max_length','2027-01-02 16:07:14.146595'),
(18,'django_tasks_database','0001_initial','2027-01-02 16:07:14.147987'),
(19,'django_tasks_database','0002_alter_dbtaskresult_options','2027-01-02 16:07:14.150961'),
(20,'django_tasks_database','0003_dbtaskresult_enqueued_at_dbtaskresult_finished_at','2027-01-02 16:07:14.156883'),
(21,'django_tasks_database','0004_dbtaskresult_started_at','2027-01-02 16:07:14.163227'),
(22,'django_tasks_database','0005_alter_dbtaskresult_priority_and_more','2027-01-02 16:07:14.167532'),
(23,'django_tasks_database','0006_alter_dbtaskresult_args_kwargs_and_more','2027-01-02 16:07:14.180000'),
(24,'django_tasks_database','0007_add_separate_results_fields','2027-01-02 16:07:14.184268'),
(25,'django_tasks_database','0008_separate_results_field','2027-01-02 16:07:14.189560'),
(26,'django_tasks_database','0009_remove_results_field','2027-01-02 16:07:14.195747'),
(27,'django_tasks_database','0010_alter_dbtaskresult_status','2027-01-02 16:07:14.200576'),
(28,'django_tasks_database','0011_rename_complete_status','2027-01-02 16:07:14.217419'),
(29,'django_tasks_database','0012_add_separate_exception_fields','2027-01-02 16:07:14.246663'),
(30,'django_tasks_database','0013_separate_exception_fields','2027-01-02 16:07:14.251466'),
(31,'django_tasks_database','0014_remove_dbtaskresult_exception_data','2027-01-02 16:07:14.255833'),
(32,'django_tasks_database','0015_correctly_order_run_after','2027-01-02 16:07:14.259106'),
(33,'django_tasks_database','0016_remove_dbtaskresult_django_task_new_ordering_idx_and_more','2027-01-02 16:07:14.295254'),
(34,'django_tasks_database','0017_dbtaskresult_metadata','2027-01-02 16:07:14.303073'),
(35,'django_tasks_database','0018_rename_succeeded_status','2027-01-02 16:07:14.316019'),
(36,'django_tasks_database','0019_rename_django_task_new_ordering_idx_tasks_db_new_ordering_idx_and_more','2027-01-02 16:07:14.349098'),
(37,'django_tasks_database','0020_update_db_task_result_ordering','2027-01-02 16:07:14.357290'),
(38,'django_tasks_database','0021_conditional_partial_index_ordering','2027-01-02 16:07:14.359913'),
(39,'sessions','0001_initial','2027-01-02 16:07:14.366433'),
(40,'summarizer','0001_initial','2027-01-02 16:07:15.001542'),
(41,'summarizer','0002_search_index','2027-01-02 16:07:15.034797'),
(42,'summarizer','0003_upkeep','2027-01-02 16:07:15.060498'),
(43,'summarizer','0004_briefs','2027-01-02 16:07:15.415487'),
(44,'summarizer','0005_texts_to_briefs','2027-01-02 16:07:15.444895'),
(45,'summarizer','0006_drop_texts','2027-01-02 16:07:15.649422'),
(46,'summarizer','0007_markup','2027-01-02 16:07:15.971621'),
(47,'summarizer','0008_slots','2027-01-02 16:07:16.515633'),
(48,'summarizer','0009_first_slots','2027-01-02 16:07:16.544994'),
(49,'summarizer','0010_judging','2027-01-02 16:07:16.830442'),
(50,'summarizer','0011_merging','2027-01-02 16:07:16.881575');
INSERT INTO django_admin_log ("id", "object_id", "object_repr", "action_flag", "change_message", "content_type_id", "user_id", "action_time") VALUES
(1,'1','ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ',2,'',6,1,'2027-01-02 16:07:17.367522');
INSERT INTO django_content_type ("id", "app_label", "model") VALUES
(1,'admin','logentry'),
(2,'auth','permission'),
(3,'auth','group'),
(4,'auth','user'),
(5,'django_tasks_database','dbtaskresult'),
(6,'summarizer','article'),
(7,'summarizer','collection'),
(8,'summarizer','searchentry'),
(9,'summarizer','desk'),
(10,'summarizer','batch'),
(11,'summarizer','apitoken'),
(12,'summarizer','event'),
(13,'summarizer','profile'),
(14,'summarizer','draft'),
(15,'summarizer','question'),
(16,'summarizer','revision'),
(17,'summarizer','referencesummary'),
(18,'summarizer','batchrow'),
(19,'summarizer','upload'),
(20,'summarizer','uploadpart'),
(21,'summarizer','pendingerasure'),
(22,'summarizer','wrongpassword'),
(23,'summarizer','storedbrief'),
(24,'summarizer','submission'),
(25,'summarizer','story'),
(26,'summarizer','bulletin'),
(27,'summarizer','edition'),
(28,'summarizer','slot'),
(29,'summarizer','lastslot'),
(30,'summarizer','trial'),
(31,'summarizer','judgement'),
(32,'contenttypes','contenttype'),
(33,'sessions','session');
INSERT INTO auth_user ("id", "password", "last_login", "is_superuser", "username", "last_name", "email", "is_staff", "is_active", "date_joined", "first_name") VALUES
(1,'pbkdf2_sha256$1000000$dE6c3KnhVnzw9Lc6hSjcwf$A0jtzeFiOM1pFkO7pbxpbiG7Jmp3vlIaAB5cfsFtZSc=','2027-01-02 16:07:17.227050',1,'owner','','',1,1,'2027-01-02 16:07:16.951905','');
INSERT INTO summarizer_desk ("id", "name", "index_version") VALUES
(1,'Newsroom',2),
(2,'Sport',0);
INSERT INTO summarizer_desk_members ("id", "desk_id", "user_id") VALUES
(1,1,1);
INSERT INTO summarizer_batch ("id", "created", "leased_until", "attempts", "error", "kind", "options", "editor", "status", "done", "total", "steps_begun", "last_active", "result", "collection_id", "desk_id") VALUES
(1,'2027-01-02 16:07:17.666568','2027-01-02 16:07:32.669583',1,NULL,'import','{"upload": 1, "file": "wire.jsonl", "columns": null}','owner','done',11,11,0,'2027-01-02 16:07:17.711049','{"added": 10, "bad": 1, "references": 10}',1,1),
(2,'2027-01-02 16:07:17.716932','2027-01-02 16:07:32.719823',1,NULL,'train','{"name": "House style"}','owner','done',20,20,0,'2027-01-02 16:07:17.716945','{"profile": 1, "name": "House style"}',1,1),
(3,'2027-01-02 16:07:18.310473','2027-01-02 16:07:33.313411',1,NULL,'import','{"upload": 2, "file": "wire.jsonl", "columns": null}','owner','done',1,1,0,'2027-01-02 16:07:18.329693','{"added": 1, "references": 1}',2,1),
(4,'2027-01-02 16:07:18.339942','2027-01-02 16:07:33.462819',1,NULL,'evaluate','{"stemmed": false}','owner','done',1,1,0,'2027-01-02 16:07:18.460110','{"articles": 1, "lines": [{"language": "mr", "kind": "news", "length": "10%", "method": "learned", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "weighted", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "textrank", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "textrank-cosine", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "keyphrase", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.72111, "jaccard": 0.52, "euclidean": 0.74685, "rouge1": 0.68, "rouge2": 0.66667, "rougeL": 0.68, "rougeLsum": 0.68}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "position", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "lead", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "learned", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "weighted", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "textrank", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "textrank-cosine", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "keyphrase", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.72111, "jaccard": 0.52, "euclidean": 0.74685, "rouge1": 0.68, "rouge2": 0.66667, "rougeL": 0.68, "rougeLsum": 0.68}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "position", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "lead", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "learned", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "weighted", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 1.0, "f1": 1.0, "cosine": 1.0, "jaccard": 1.0, "euclidean": 0.0, "rouge1": 1.0, "rouge2": 1.0, "rougeL": 1.0, "rougeLsum": 1.0}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "textrank", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "textrank-cosine", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "keyphrase", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 1.0, "f1": 1.0, "cosine": 1.0, "jaccard": 1.0, "euclidean": 0.0, "rouge1": 1.0, "rouge2": 1.0, "rougeL": 1.0, "rougeLsum": 1.0}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "position", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "lead", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "learned", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 1.0, "f1": 1.0, "cosine": 1.0, "jaccard": 1.0, "euclidean": 0.0, "rouge1": 1.0, "rouge2": 1.0, "rougeL": 1.0, "rougeLsum": 1.0}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "weighted", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 1.0, "f1": 1.0, "cosine": 1.0, "jaccard": 1.0, "euclidean": 0.0, "rouge1": 1.0, "rouge2": 1.0, "rougeL": 1.0, "rougeLsum": 1.0}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "textrank", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "textrank-cosine", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "keyphrase", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 1.0, "f1": 1.0, "cosine": 1.0, "jaccard": 1.0, "euclidean": 0.0, "rouge1": 1.0, "rouge2": 1.0, "rougeL": 1.0, "rougeLsum": 1.0}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "position", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "lead", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}], "method": "learned", "worst": [{"id": "14", "label": "\u0935\u093f\u091c\u0947\u0924\u093e \u0938\u0902\u0918 \u092a\u0941\u0922\u0940\u0932 99", "language": "mr", "score": 1.0, "lead": 0.55172}], "hidden": 0}',2,1),
(5,'2027-01-02 16:07:18.487508','2027-01-02 16:07:18.487511',0,NULL,'summarize','{"unit": "ratio", "amount": 0.3, "method": "learned", "profile": null, "profile_name": "", "focus": ""}','owner','running',0,1,0,'2027-01-02 16:07:18.487532',NULL,2,1);
INSERT INTO summarizer_article ("id", "created", "label", "language", "kind", "keywords", "binned", "source_id", "reference_sentences", "fingerprint", "collection_id", "desk_id", "approval_id", "slot_id") VALUES
(1,'2027-01-02 16:07:17.270830','ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ','pa','news','',NULL,'',NULL,'',NULL,1,1,NULL),
(2,'2027-01-02 16:07:17.411744','ਗੜੇਮਾਰੀ ਨਾਲ ਬਠਿੰਡਾ ਦੇ 30 ਪਿੰਡਾਂ ਵਿੱਚ ਕਣਕ ਦਾ ਨੁਕਸਾਨ','pa','news','',NULL,'',NULL,'',NULL,1,NULL,NULL),
(3,'2027-01-02 16:07:17.435320','ਗੜੇਮਾਰੀ ਨਾਲ ਬਠਿੰਡਾ ਦੇ 30 ਪਿੰਡਾਂ ਵਿੱਚ ਕਣਕ ਦਾ ਨੁਕਸਾਨ (+1)','pa','news','',NULL,'',NULL,'',NULL,1,NULL,NULL),
(4,'2027-01-02 16:07:17.683301','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ 0','pa','news','',NULL,'0',NULL,'2d0f40ddb179637d8a5f492d3d4cc53293a677e2b7b299fce65c5f2bd6e98ccd',1,1,NULL,NULL),
(5,'2027-01-02 16:07:17.698731','विशेष म्हणजे, योजनेचे 1','mr','news','',NULL,'1',NULL,'936c061c08a97681eaaa9bc486e1041f46f66aacf4407f5fc5249bc5ec4dbeca',1,1,NULL,NULL),
(6,'2027-01-02 16:07:17.699568','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ 2','pa','news','',NULL,'2',NULL,'17f72c0162ac0cc2d7b732864f9f229a48947f19e4138a0b23205e8dee7ade0d',1,1,NULL,NULL),
(7,'2027-01-02 16:07:17.700810','बैठकीला सभापती सुलोचना 3','mr','news','',NULL,'3',NULL,'aff7b605ecd91208a04ec949d6acd7d51d0a02778c9bcb9aa693159823384e02',1,1,NULL,NULL),
(8,'2027-01-02 16:07:17.701665','ਕੁੱਲ ਮਿਲਾ ਕੇ 4','pa','news','',NULL,'4',NULL,'4c1368adb37b5db818666dbcb9c02b43d75a60e079d650c39182bf1b5561c1b1',1,1,NULL,NULL),
(9,'2027-01-02 16:07:17.702512','दुसऱ्या दिवशी लाकडाचा 5','mr','news','',NULL,'5',NULL,'8882a71d28f062191b31c803c74de5bdfd74f0f57658f392ed89a7357fdc64c7',1,1,NULL,NULL),
(10,'2027-01-02 16:07:17.703261','“ਸਰਦਾਰ ਜੀ, ਕਿਹੜੇ 6','pa','news','',NULL,'6',NULL,'010ce7ab6472f30f982f186757a62fd5af158eecb219414095def3681bebe124',1,1,NULL,NULL),
(11,'2027-01-02 16:07:17.704332','हेक्टरी रु. ५० 7','mr','news','',NULL,'7',NULL,'6d88a0a1db1c877f2ce0db51fb79254e12cba15493498aa54eedb311e44ec1d5',1,1,NULL,NULL),
(12,'2027-01-02 16:07:17.704986','ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ 8','pa','news','',NULL,'8',NULL,'8278b7e4e3f88173065ecb88a43850aa93a8d0eb443a6edb8917e9c06019f3c1',1,1,NULL,NULL),
(13,'2027-01-02 16:07:17.705933','जीर्ण झालेली पुस्तके 9','mr','news','',NULL,'9',NULL,'5a1a326eaea911eef5f48d68161fa7461a1bf1f6f4cc097978fed9766a3972dc',1,1,NULL,NULL),
(14,'2027-01-02 16:07:18.319500','विजेता संघ पुढील 99','mr','news','',NULL,'99',NULL,'8fc9a3b3b2178d45b23a26ab836618bc3162ff8cc315b64b8659b6f16f94caf4',2,1,NULL,NULL),
(15,'2027-01-02 16:07:18.502863','Neelgaon turns its old railway shed into a night library','en','news','','2027-01-02 16:07:18.506513','',NULL,'',NULL,2,NULL,NULL);
INSERT INTO summarizer_apitoken ("id", "created", "name", "digest", "last_used", "requests_that_minute", "user_id", "desk_id") VALUES
(1,'2027-01-02 16:07:17.207099','CMS','706934c78227eef3d1603b8b0a76e081d7df825ea6cd128776116a80db8454c0',NULL,0,1,1);
INSERT INTO summarizer_event ("id", "created", "action", "editor", "article_id", "desk_id") VALUES
(1,'2027-01-02 16:07:17.276300','added','owner',1,1),
(2,'2027-01-02 16:07:17.322479','tuned','owner',1,1),
(3,'2027-01-02 16:07:17.323434','marked','owner',1,1),
(4,'2027-01-02 16:07:17.324316','wrote','owner',1,1),
(5,'2027-01-02 16:07:17.339002','approved','owner',1,1),
(6,'2027-01-02 16:07:17.415605','added','owner',2,1),
(7,'2027-01-02 16:07:17.442848','added','owner',3,1),
(8,'2027-01-02 16:07:17.709167','added','owner',4,1),
(9,'2027-01-02 16:07:17.709183','added','owner',5,1),
(10,'2027-01-02 16:07:17.709191','added','owner',6,1),
(11,'2027-01-02 16:07:17.709198','added','owner',7,1),
(12,'2027-01-02 16:07:17.709205','added','owner',8,1),
(13,'2027-01-02 16:07:17.709211','added','owner',9,1),
(14,'2027-01-02 16:07:17.709217','added','owner',10,1),
(15,'2027-01-02 16:07:17.709224','added','owner',11,1),
(16,'2027-01-02 16:07:17.709230','added','owner',12,1),
(17,'2027-01-02 16:07:17.709236','added','owner',13,1),
(18,'2027-01-02 16:07:18.328348','added','owner',14,1),
(19,'2027-01-02 16:07:18.505572','added','owner',15,2),
(20,'2027-01-02 16:07:18.506692','binned','owner',15,2);
INSERT INTO summarizer_question ("id", "created", "text", "passage", "article_id", "desk_id") VALUES
(1,'2027-01-02 16:07:17.366470','ਕਦੋਂ?','1 ਮਈ',1,1);
INSERT INTO summarizer_upload ("id", "created", "name", "desk_id") VALUES
(3,'2027-01-02 16:07:18.488758','wire.jsonl',1);
INSERT INTO summarizer_uploadpart ("id", "created", "data", "desk_id", "upload_id") VALUES
(3,'2027-01-02 16:07:18.489059',X'7B226964223A202230222C20227469746C65223A2022E0A885E0A896E0A8BCE0A980E0A8B020E0A895E0A98BE0A8A0E0A98020E0A8A8E0A8BFE0A9B0E0A8AE2030222C202274657874223A2022E0A885E0A896E0A8BCE0A980E0A8B020E0A895E0A98BE0A8A0E0A98020E0A8A8E0A8BFE0A9B0E0A8AE20E0A8A4E0A98BE0A88220E0A8A6E0A8B820E0A8ABE0A981E0A9B1E0A89F20E0A8B9E0A89F20E0A895E0A98720E0A8ACE0A8A3E0A9802C20E0A8A4E0A98720E0A895E0A8BEE0A8B020E0A885E0A9B1E0A89C20E0A8B5E0A98020E0A889E0A8B8E0A98720E0A8A6E0A98020E0A89BE0A8BEE0A88220E0A8B9E0A987E0A8A020E0A896E0A99CE0A98DE0A8B9E0A8A6E0A98020E0A8B9E0A988E0A5A420E0A895E0A98BE0A89A20E0A8B0E0A89CE0A8A8E0A98020E0A8B8E0A8BCE0A8B0E0A8AEE0A8BE20E0A8A8E0A98720E0A895E0A8BFE0A8B9E0A8BE2C20E2809CE0A8B8E0A8BEE0A8A1E0A980E0A886E0A88220E0A895E0A981E0A99CE0A980E0A886E0A88220E0A8A8E0A98720E0A8B8E0A8BEE0A8B0E0A8BE20E0A8B8E0A8BFE0A886E0A8B220E0A895E0A9B1E0A89AE0A98720E0A8AEE0A988E0A8A6E0A8BEE0A8A820E0A8B5E0A8BFE0A9B1E0A89A20E0A885E0A8ADE0A8BFE0A886E0A8B820E0A895E0A980E0A8A4E0A8BE20E0A8B9E0A988E0A5A4E2809D20E0A889E0A8B820E0A8A6E0A980E0A886E0A88220E0A885E0A9B1E0A896E0A8BEE0A88220E0A8ADE0A8B020E0A886E0A888E0A886E0A882E0A5A420E0A89FE0A980E0A8AE20E0A8A6E0A980E0A886E0A88220E0A89AE0A8BEE0A8B020E0A896E0A8BFE0A8A1E0A8BEE0A8B0E0A8A8E0A8BEE0A88220E0A895E0A98CE0A8AEE0A98020E0A895E0A988E0A882E0A8AA20E0A8B2E0A88820E0A89AE0A981E0A8A3E0A980E0A886E0A88220E0A897E0A888E0A886E0A88220E0A8B9E0A8A8E0A5A4222C202273756D6D617279223A2022E0A885E0A896E0A8BCE0A980E0A8B020E0A895E0A98BE0A8A0E0A98020E0A8A8E0A8BFE0A9B0E0A8AE20E0A8A4E0A98BE0A88220E0A8A6E0A8B820E0A8ABE0A981E0A9B1E0A89F20E0A8B9E0A89F20E0A895E0A98720E0A8ACE0A8A3E0A9802C20E0A8A4E0A98720E0A895E0A8BEE0A8B020E0A885E0A9B1E0A89C20E0A8B5E0A98020E0A889E0A8B8E0A98720E0A8A6E0A98020E0A89BE0A8BEE0A88220E0A8B9E0A987E0A8A020E0A896E0A99CE0A98DE0A8B9E0A8A6E0A98020E0A8B9E0A988E0A5A420E0A889E0A8B820E0A8A6E0A980E0A886E0A88220E0A885E0A9B1E0A896E0A8BEE0A88220E0A8ADE0A8B020E0A886E0A888E0A886E0A882E0A5A4227D0A',1,3);
INSERT INTO summarizer_collection ("id", "created", "name", "desk_id") VALUES
(1,'2027-01-02 16:07:17.663122','Wire',1),
(2,'2027-01-02 16:07:18.309898','Single',1);
INSERT INTO summarizer_profile ("id", "created", "name", "model", "analyser_version", "results", "in_use", "collection_id", "desk_id") VALUES
(1,'2027-01-02 16:07:18.282027','House style',X'',0,'{"examples": 10, "profile_score": 0.816472047726285, "default_score": 0.5731428124636546, "low": 0.09402597402597404, "high": 0.39791890091612575, "shifts": [[{"template": "The closing sentence", "values": {}}, -2.542514937774501], [{"template": "Numbers", "values": {}}, -2.0774869627025594], [{"template": "The opening sentence", "values": {}}, 1.6711300320670015], [{"template": "Long sentences", "values": {}}, 1.441390823081084], [{"template": "Words not used before", "values": {}}, -1.130866186308331], [{"template": "Cue phrases", "values": {}}, 0.887832469951604], [{"template": "Words of the headline", "values": {}}, 0.7935002470119674], [{"template": "Questions and exclamations", "values": {}}, -0.6690210450692409], [{"template": "Names", "values": {}}, 0.43579447382404374], [{"template": "Reported speech", "values": {}}, -0.3113489985261137], [{"template": "Quotations", "values": {}}, 0.22285379330993182], [{"template": "Words that the story keeps returning to", "values": {}}, -0.13078155819331846], [{"template": "Early sentences", "values": {}}, -0.11390331860699057]]}',1,1,1);
INSERT INTO summarizer_batchrow ("id", "created", "leased_until", "attempts", "error", "number", "is_finished", "result", "batch_id", "desk_id", "revision_id") VALUES
(1,'2027-01-02 16:07:17.710454','2027-01-02 16:07:17.710457',0,NULL,1,1,'{"name": "0", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,4),
(2,'2027-01-02 16:07:17.710482','2027-01-02 16:07:17.710483',0,NULL,2,1,'{"name": "1", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,5),
(3,'2027-01-02 16:07:17.710495','2027-01-02 16:07:17.710496',0,NULL,3,1,'{"name": "2", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,6),
(4,'2027-01-02 16:07:17.710507','2027-01-02 16:07:17.710508',0,NULL,4,1,'{"name": "3", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,7),
(5,'2027-01-02 16:07:17.710520','2027-01-02 16:07:17.710521',0,NULL,5,1,'{"name": "4", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,8),
(6,'2027-01-02 16:07:17.710531','2027-01-02 16:07:17.710532',0,NULL,6,1,'{"name": "5", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,9),
(7,'2027-01-02 16:07:17.710542','2027-01-02 16:07:17.710543',0,NULL,7,1,'{"name": "6", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,10),
(8,'2027-01-02 16:07:17.710556','2027-01-02 16:07:17.710558',0,NULL,8,1,'{"name": "7", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,11),
(9,'2027-01-02 16:07:17.710568','2027-01-02 16:07:17.710569',0,NULL,9,1,'{"name": "8", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,12),
(10,'2027-01-02 16:07:17.710579','2027-01-02 16:07:17.710580',0,NULL,10,1,'{"name": "9", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',1,1,13),
(11,'2027-01-02 16:07:17.710593','2027-01-02 16:07:17.710594',0,'{"template": "The row has no article text. Fill it in or remove the row.", "values": {}}',11,1,'{"name": "", "status": "bad", "references": [], "left_out": [], "notices": []}',1,1,NULL),
(12,'2027-01-02 16:07:18.329450','2027-01-02 16:07:18.329453',0,NULL,1,1,'{"name": "99", "status": "added", "references": [{"source": "summary", "author": "", "status": "added", "replaced": ""}], "left_out": [], "notices": []}',3,1,14),
(13,'2027-01-02 16:07:18.339942','2027-01-02 16:07:18.458183',1,NULL,1,1,'{"id": "14", "label": "\u0935\u093f\u091c\u0947\u0924\u093e \u0938\u0902\u0918 \u092a\u0941\u0922\u0940\u0932 99", "language": "mr", "kind": "news", "measures": ["precision", "recall", "f1", "cosine", "jaccard", "euclidean", "rouge1", "rouge2", "rougeL", "rougeLsum"], "scores": {"learned": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}, "weighted": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0], "reference": [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}, "textrank": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172]}, "textrank-cosine": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172]}, "keyphrase": {"10%": [1.0, 0.5, 0.66667, 0.72111, 0.52, 0.74685, 0.68, 0.66667, 0.68, 0.68], "30%": [1.0, 0.5, 0.66667, 0.72111, 0.52, 0.74685, 0.68, 0.66667, 0.68, 0.68], "50%": [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0], "reference": [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}, "position": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172]}, "lead": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172]}}, "is_headline_hidden": false}',4,1,14),
(14,'2027-01-02 16:07:18.487508','2027-01-02 16:07:18.487508',0,NULL,1,0,NULL,5,1,14);
INSERT INTO summarizer_storedbrief ("id", "created", "is_edited", "method", "profile_name", "unit", "amount", "analyser_version", "occasion", "editor", "article_id", "desk_id", "revision_id", "brief", "format", "slot_name") VALUES
(1,'2027-01-02 16:07:17.331517',1,'learned','','sentences',4.0,2,'approved','owner',1,1,1,'{"language": "pa", "title": null, "paragraphs": [[{"role": "body", "text": "ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਹੋਈ।", "spans": [], "source": 0}]]}','',''),
(2,'2027-01-02 16:07:17.358824',1,'learned','','sentences',4.0,2,'saved','owner',1,1,1,'{"language": "pa", "title": null, "paragraphs": [[{"role": "body", "text": "ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਹੋਈ।", "spans": [], "source": 0}]]}','','');
INSERT INTO summarizer_bulletin ("id", "created", "title", "date", "last_editor", "desk_id", "slot_id") VALUES
(1,'2027-01-02 16:07:17.347560','Bulletin','2027-01-02','owner',1,NULL);
INSERT INTO summarizer_edition ("id", "created", "title", "date", "briefs", "occasion", "format", "editor", "bulletin_id", "desk_id") VALUES
(1,'2027-01-02 16:07:17.360213','Bulletin','2027-01-02','[2]','saved','','owner',1,1);
INSERT INTO summarizer_slot ("id", "created", "name", "unit", "amount", "headline_limit", "link_room", "keeps_datelines", "format", "is_retired", "desk_id") VALUES
(1,'2027-01-02 16:07:16.942819','App card','words',60,80,0,0,'plain',0,1),
(2,'2027-01-02 16:07:16.942841','Post','characters',280,NULL,24,0,'plain',0,1),
(3,'2027-01-02 16:07:16.942851','WhatsApp item','words',100,NULL,0,1,'whatsapp',0,1),
(4,'2027-01-02 16:07:18.489690','App card','words',60,80,0,0,'plain',0,2),
(5,'2027-01-02 16:07:18.489708','Post','characters',280,NULL,24,0,'plain',0,2),
(6,'2027-01-02 16:07:18.489716','WhatsApp item','words',100,NULL,0,1,'whatsapp',0,2);
INSERT INTO summarizer_draft ("id", "created", "method", "unit", "amount", "focus", "marks", "article_id", "desk_id", "profile_id", "steps", "edited_from", "version", "edited", "stories", "touches", "approval_id", "slot_id") VALUES
(1,'2027-01-02 16:07:17.274741','learned','sentences',4.0,'','[["keep", 1546, 1657]]',1,1,NULL,'[{"id": 1, "editor": "owner", "page": "", "added": [["keep", 1546, 1657]], "removed": []}]','ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ
ਸੰਗਰੂਰ, 14 ਮਾਰਚ: ਪੰਜਾਬ ਸਰਕਾਰ ਨੇ ਜ਼ਿਲ੍ਹੇ ਦੇ 64 ਪਿੰਡਾਂ ਦੇ ਖੇਤਾਂ ਤੱਕ ਨਹਿਰੀ ਪਾਣੀ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਰੁਪਏ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਕਰ ਦਿੱਤੀ ਹੈ। ਯੋਜਨਾ ਤਹਿਤ ਪੁਰਾਣੇ ਰਜਬਾਹੇ ਪੱਕੇ ਕੀਤੇ ਜਾਣਗੇ ਅਤੇ 210 ਕਿਲੋਮੀਟਰ ਲੰਮੀਆਂ ਜ਼ਮੀਨਦੋਜ਼ ਪਾਈਪਾਂ ਪਾਈਆਂ ਜਾਣਗੀਆਂ। ਇਹ ਐਲਾਨ ਡਿਪਟੀ ਕਮਿਸ਼ਨਰ ਡਾ. ਨਵਰੀਤ ਕੌਰ ਸੇਖੋਂ ਨੇ ਅੱਜ ਇੱਥੇ ਕਿਸਾਨਾਂ ਨਾਲ ਮੀਟਿੰਗ ਦੌਰਾਨ ਕੀਤਾ।
ਸਿੰਜਾਈ ਵਿਭਾਗ ਦੇ ਸਰਵੇਖਣ ਮੁਤਾਬਕ ਇਨ੍ਹਾਂ ਪਿੰਡਾਂ ਦੇ ਸਿਰਫ਼ 46.5% ਰਕਬੇ ਨੂੰ ਹੀ ਨਹਿਰੀ ਪਾਣੀ ਲੱਗਦਾ ਹੈ।',2,'{"language": "pa", "title": null, "paragraphs": [[{"role": "body", "text": "ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਹੋਈ।", "spans": [], "source": 0}]]}','','{"length": [1, "owner", ""], "marks": [1, "owner", ""], "text": [1, "owner", ""], "approval": [2, "owner", ""]}',1,NULL),
(2,'2027-01-02 16:07:17.414456','learned','ratio',0.3,'','[]',2,1,NULL,'[]','',0,NULL,'','{}',NULL,NULL),
(3,'2027-01-02 16:07:17.437455','learned','ratio',0.16,'','[]',3,1,NULL,'[]','',0,NULL,'','{}',NULL,NULL),
(4,'2027-01-02 16:07:18.504698','learned','ratio',0.3,'','[]',15,2,NULL,'[]','',0,NULL,'','{}',NULL,NULL);
INSERT INTO summarizer_lastslot ("id", "created", "editor", "desk_id", "slot_id") VALUES
(1,'2027-01-02 16:07:17.341978','owner',1,NULL);
INSERT INTO summarizer_story ("id", "created", "position", "article_id", "bulletin_id", "desk_id", "slot_id") VALUES
(1,'2027-01-02 16:07:17.349078',1,1,1,1,NULL);
INSERT INTO summarizer_referencesummary ("id", "created", "author", "text", "spans", "article_id", "desk_id", "revision_id", "file_author", "file_digest", "imported_by", "stated_kind") VALUES
(1,'2027-01-02 16:07:17.683203','','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ ਤੋਂ ਦਸ ਫੁੱਟ ਹਟ ਕੇ ਬਣੀ, ਤੇ ਕਾਰ ਅੱਜ ਵੀ ਉਸੇ ਦੀ ਛਾਂ ਹੇਠ ਖੜ੍ਹਦੀ ਹੈ। ਉਸ ਦੀਆਂ ਅੱਖਾਂ ਭਰ ਆਈਆਂ।','[[0, 78], [163, 185]]',4,1,4,'','6557a411c802',1,''),
(2,'2027-01-02 16:07:17.698642','','विशेष म्हणजे, योजनेचे सर्व पंप सौरऊर्जेवर चालणार असल्याने विजेच्या खर्चात ३७.५ टक्के बचत होईल. पत्रात एकच ओळ होती.','[[0, 94], [133, 152]]',5,1,5,'','92054affd83e',1,''),
(3,'2027-01-02 16:07:17.699522','','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ ਤੋਂ ਦਸ ਫੁੱਟ ਹਟ ਕੇ ਬਣੀ, ਤੇ ਕਾਰ ਅੱਜ ਵੀ ਉਸੇ ਦੀ ਛਾਂ ਹੇਠ ਖੜ੍ਹਦੀ ਹੈ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ।','[[0, 78], [112, 172]]',6,1,6,'','a0e973dbe02a',1,''),
(4,'2027-01-02 16:07:17.700758','','बैठकीला सभापती सुलोचना वाघचौडे, सरपंच दिनकर भोसकर, प्रा. अनघा तांबवेकर, अॅड. इरफान मुजावर आणि गटविकास अधिकारी केशव ढवळीकर आदी उपस्थित होते. तरीही आजी रोज सकाळी विहिरीवरून कळशी भरून आणायची आणि झाडाला पाणी घालायची.','[[0, 139], [206, 278]]',7,1,7,'','0809edfb528d',1,''),
(5,'2027-01-02 16:07:17.701625','','ਕੁੱਲ ਮਿਲਾ ਕੇ ਯੋਜਨਾ ਨਾਲ 22 ਹਜ਼ਾਰ ਕਿਸਾਨ ਪਰਿਵਾਰਾਂ ਨੂੰ ਲਾਭ ਮਿਲਣ ਦੀ ਆਸ ਹੈ। ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।”','[[0, 69], [148, 259]]',8,1,8,'','86378d173f14',1,''),
(6,'2027-01-02 16:07:17.702474','','दुसऱ्या दिवशी लाकडाचा व्यापारी धोंडिबा दारात आला. तो घाईघाईने खाली उतरला आणि धावतच घरात गेला.','[[0, 49], [119, 162]]',9,1,9,'','5819de2fcbb9',1,''),
(7,'2027-01-02 16:07:17.703224','','“ਸਰਦਾਰ ਜੀ, ਕਿਹੜੇ ਟਾਹਣੇ ਤੋਂ ਸ਼ੁਰੂ ਕਰੀਏ?” ਮਿਸਤਰੀ ਨੇ ਪੁੱਛਿਆ। ਫਿਰ ਉਸ ਨੇ ਮਿਹਰ ਨੂੰ ਤਣੇ ਨਾਲ ਖੜ੍ਹਾ ਕੀਤਾ ਅਤੇ ਉਸ ਦੇ ਸਿਰ ਉੱਪਰ ਇੱਕ ਨਵਾਂ ਨਿਸ਼ਾਨ ਲਾ ਦਿੱਤਾ।','[[0, 57], [97, 179]]',10,1,10,'','6f1c2bbcd3e7',1,''),
(8,'2027-01-02 16:07:17.704292','','हेक्टरी रु. ५० हजार भरपाई द्यावी, अशी मागणी शेतकऱ्यांनी केली आहे. विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली.','[[0, 65], [126, 232]]',11,1,11,'','c324f83b35ff',1,''),
(9,'2027-01-02 16:07:17.704951','','ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ ਝੋਨੇ ਦੀ ਥਾਂ ਮੱਕੀ ਅਤੇ ਦਾਲਾਂ ਬੀਜਣ ਦੀ ਸਲਾਹ ਦਿੱਤੀ। ਕੋਚ ਰਜਨੀ ਸ਼ਰਮਾ ਨੇ ਕਿਹਾ, “ਸਾਡੀਆਂ ਕੁੜੀਆਂ ਨੇ ਸਾਰਾ ਸਿਆਲ ਕੱਚੇ ਮੈਦਾਨ ਵਿੱਚ ਅਭਿਆਸ ਕੀਤਾ ਹੈ।”','[[0, 65], [132, 215]]',12,1,12,'','32c6694911d5',1,''),
(10,'2027-01-02 16:07:17.705896','','जीर्ण झालेली पुस्तके आजवर वाचकांच्या हाती देता येत नव्हती, असे ग्रंथपाल डॉ. वसुधा परांडेकर यांनी सांगितले. कर्णधार ऋतुजा काळभैरव हिने शेवटच्या चढाईत तीन गुण मिळवून सामना फिरवला.','[[0, 106], [157, 227]]',13,1,13,'','117e679db6a5',1,''),
(11,'2027-01-02 16:07:18.319373','','विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली. दरम्यान, ठरावीक ठेकेदारालाच काम मिळावे म्हणून निविदेच्या अटी बदलण्यात आल्याचा आरोप विरोधी सदस्य भालचंद्र निकुंभे यांनी केला.','[[0, 106], [166, 290]]',14,1,14,'','ec3b91380b7e',3,'');
INSERT INTO summarizer_trial ("id", "created", "first_method", "first_profile_name", "second_method", "second_profile_name", "unit", "amount", "editor", "collection_id", "desk_id", "first_profile_id", "second_profile_id") VALUES
(1,'2027-01-02 16:07:18.471554','learned','','lead','','ratio',0.3,'owner',2,1,NULL,NULL);
INSERT INTO summarizer_judgement ("id", "created", "editor", "first", "second", "is_swapped", "is_same", "answered", "preferred", "first_passes", "second_passes", "article_id", "desk_id", "revision_id", "trial_id") VALUES
(1,'2027-01-02 16:07:18.481921','owner','{"language": "mr", "title": "विजेता संघ पुढील 99", "paragraphs": [[{"role": "next_line", "text": "विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली.", "spans": [[0, 106]], "source": 0}]]}','{"language": "mr", "title": "विजेता संघ पुढील 99", "paragraphs": [[{"role": "next_line", "text": "विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली.", "spans": [[0, 106]], "source": 0}]]}',1,1,'2027-01-02 16:07:18.486714','neither',0,1,14,1,14,1);
INSERT INTO summarizer_article_made_from ("id", "from_article_id", "to_article_id") VALUES
(1,3,1),
(2,3,2);
INSERT INTO summarizer_revision ("id", "created", "text", "title", "language", "original", "font", "article_id", "desk_id", "roles", "origin", "reports") VALUES
(1,'2027-01-02 16:07:17.270305','ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ

ਪੱਤਰ ਪ੍ਰੇਰਕ

ਸੰਗਰੂਰ, 14 ਮਾਰਚ: ਪੰਜਾਬ ਸਰਕਾਰ ਨੇ ਜ਼ਿਲ੍ਹੇ ਦੇ 64 ਪਿੰਡਾਂ ਦੇ ਖੇਤਾਂ ਤੱਕ ਨਹਿਰੀ ਪਾਣੀ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਰੁਪਏ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਕਰ ਦਿੱਤੀ ਹੈ। ਯੋਜਨਾ ਤਹਿਤ ਪੁਰਾਣੇ ਰਜਬਾਹੇ ਪੱਕੇ ਕੀਤੇ ਜਾਣਗੇ ਅਤੇ 210 ਕਿਲੋਮੀਟਰ ਲੰਮੀਆਂ ਜ਼ਮੀਨਦੋਜ਼ ਪਾਈਪਾਂ ਪਾਈਆਂ ਜਾਣਗੀਆਂ। ਇਹ ਐਲਾਨ ਡਿਪਟੀ ਕਮਿਸ਼ਨਰ ਡਾ. ਨਵਰੀਤ ਕੌਰ ਸੇਖੋਂ ਨੇ ਅੱਜ ਇੱਥੇ ਕਿਸਾਨਾਂ ਨਾਲ ਮੀਟਿੰਗ ਦੌਰਾਨ ਕੀਤਾ।

ਸਿੰਜਾਈ ਵਿਭਾਗ ਦੇ ਸਰਵੇਖਣ ਮੁਤਾਬਕ ਇਨ੍ਹਾਂ ਪਿੰਡਾਂ ਦੇ ਸਿਰਫ਼ 46.5% ਰਕਬੇ ਨੂੰ ਹੀ ਨਹਿਰੀ ਪਾਣੀ ਲੱਗਦਾ ਹੈ। ਬਾਕੀ ਖੇਤ ਟਿਊਬਵੈੱਲਾਂ ਦੇ ਸਹਾਰੇ ਹਨ। ਜ਼ਿਕਰਯੋਗ ਹੈ ਕਿ ਇਲਾਕੇ ਵਿੱਚ ਧਰਤੀ ਹੇਠਲਾ ਪਾਣੀ ਹਰ ਸਾਲ ਔਸਤਨ 1.2 ਮੀਟਰ ਡੂੰਘਾ ਹੋ ਰਿਹਾ ਹੈ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ।

ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।” ਉਨ੍ਹਾਂ ਦੱਸਿਆ ਕਿ ਪਹਿਲੇ ਪੜਾਅ ਦਾ ਕੰਮ ਕਣਕ ਦੀ ਵਾਢੀ ਮਗਰੋਂ 1 ਮਈ ਨੂੰ ਸ਼ੁਰੂ ਹੋਵੇਗਾ। ਪੂਰੀ ਯੋਜਨਾ 18 ਮਹੀਨਿਆਂ ਵਿੱਚ ਮੁਕੰਮਲ ਕਰਨ ਦਾ ਟੀਚਾ ਹੈ ਅਤੇ ਕਿਸਾਨਾਂ ਤੋਂ ਕੋਈ ਖ਼ਰਚਾ ਨਹੀਂ ਲਿਆ ਜਾਵੇਗਾ।

ਮੀਟਿੰਗ ਵਿੱਚ ਕਿਸਾਨ ਆਗੂ ਸ. ਗੁਰਮੇਲ ਸਿੰਘ ਧਾਲੀਵਾਲ ਨੇ ਦੋਸ਼ ਲਾਇਆ ਕਿ ਪਿਛਲੇ ਸਾਲ ਰਜਬਾਹਿਆਂ ਦੀ ਮੁਰੰਮਤ ਵਿੱਚ ਘਟੀਆ ਸਮੱਗਰੀ ਵਰਤੀ ਗਈ ਸੀ। ਕਾਰਜਕਾਰੀ ਇੰਜੀਨੀਅਰ ਆਰ. ਕੇ. ਬਾਂਸਲ ਨੇ ਦੋਸ਼ਾਂ ਨੂੰ ਬੇਬੁਨਿਆਦ ਦੱਸਦਿਆਂ ਕਿਹਾ ਕਿ ਸਮੱਗਰੀ ਦੇ ਸਾਰੇ ਨਮੂਨੇ ਜਾਂਚ ਵਿੱਚ ਸਹੀ ਨਿਕਲੇ ਸਨ। ਫਿਰ ਵੀ ਪ੍ਰਸ਼ਾਸਨ ਨੇ ਨਵੇਂ ਕੰਮ ਦੀ ਨਿਗਰਾਨੀ ਲਈ ਹਰ ਪਿੰਡ ਵਿੱਚ ਪੰਜ ਮੈਂਬਰੀ ਕਮੇਟੀ ਬਣਾਉਣ ਦਾ ਫ਼ੈਸਲਾ ਕੀਤਾ ਹੈ।

ਖੇਤੀ ਮਾਹਿਰ ਪ੍ਰੋ. ਹਰਲੀਨ ਕੌਰ ਗਰੇਵਾਲ ਅਨੁਸਾਰ ਨਹਿਰੀ ਪਾਣੀ ਮਿਲਣ ਨਾਲ ਕਰੀਬ 9,000 ਟਿਊਬਵੈੱਲਾਂ ਦੀ ਵਰਤੋਂ ਅੱਧੀ ਰਹਿ ਜਾਵੇਗੀ। ਇਸ ਨਾਲ ਬਿਜਲੀ ਦੀ ਵੀ ਬੱਚਤ ਹੋਵੇਗੀ। ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ ਝੋਨੇ ਦੀ ਥਾਂ ਮੱਕੀ ਅਤੇ ਦਾਲਾਂ ਬੀਜਣ ਦੀ ਸਲਾਹ ਦਿੱਤੀ। ਕੁੱਲ ਮਿਲਾ ਕੇ ਯੋਜਨਾ ਨਾਲ 22 ਹਜ਼ਾਰ ਕਿਸਾਨ ਪਰਿਵਾਰਾਂ ਨੂੰ ਲਾਭ ਮਿਲਣ ਦੀ ਆਸ ਹੈ।

ਇਸ ਮੌਕੇ ਸਰਪੰਚ ਜਸਵੀਰ ਕੌਰ, ਨੰਬਰਦਾਰ ਬਲਦੇਵ ਸਿੰਘ, ਮਾਸਟਰ ਸੁਰਿੰਦਰ ਕੁਮਾਰ, ਅਮਰੀਕ ਸਿੰਘ ਚਹਿਲ ਅਤੇ ਮੁਹੰਮਦ ਸਲੀਮ ਆਦਿ ਹਾਜ਼ਰ ਸਨ।
','','pa','','',1,1,'[]','{}','[]'),
(2,'2027-01-02 16:07:17.411154','ਗੜੇਮਾਰੀ ਨਾਲ ਬਠਿੰਡਾ ਦੇ 30 ਪਿੰਡਾਂ ਵਿੱਚ ਕਣਕ ਦਾ ਨੁਕਸਾਨ

ਬਠਿੰਡਾ, 2 ਅਪਰੈਲ: ਬੀਤੀ ਰਾਤ ਪਏ ਮੀਂਹ ਅਤੇ ਗੜਿਆਂ ਕਾਰਨ ਜ਼ਿਲ੍ਹੇ ਦੇ 30 ਪਿੰਡਾਂ ਵਿੱਚ ਪੱਕਣ ’ਤੇ ਆਈ ਕਣਕ ਵਿਛ ਗਈ। ਖੇਤੀਬਾੜੀ ਵਿਭਾਗ ਦੇ ਮੁੱਢਲੇ ਅੰਦਾਜ਼ੇ ਮੁਤਾਬਕ 12,500 ਏਕੜ ਫ਼ਸਲ ਨੁਕਸਾਨੀ ਗਈ ਹੈ। ਪ੍ਰਸ਼ਾਸਨ ਨੇ ਵਿਸ਼ੇਸ਼ ਗਿਰਦਾਵਰੀ ਦੇ ਹੁਕਮ ਜਾਰੀ ਕਰ ਦਿੱਤੇ ਹਨ।

ਕਿਸਾਨ ਜਗਸੀਰ ਸਿੰਘ ਨੇ ਦੱਸਿਆ ਕਿ ਉਸ ਨੇ ਅੱਠ ਏਕੜ ਜ਼ਮੀਨ ਠੇਕੇ ਉੱਤੇ ਲੈ ਕੇ ਕਣਕ ਬੀਜੀ ਸੀ। ਹੁਣ ਉਸ ਨੂੰ ਅੱਧਾ ਝਾੜ ਨਿਕਲਣ ਦੀ ਵੀ ਆਸ ਨਹੀਂ। ਪ੍ਰਸ਼ਾਸਨ ਨੇ ਵਿਸ਼ੇਸ਼ ਗਿਰਦਾਵਰੀ ਦੇ ਹੁਕਮ ਜਾਰੀ ਕਰ ਦਿੱਤੇ ਹਨ। ਪਟਵਾਰੀਆਂ ਨੂੰ ਦਸ ਦਿਨਾਂ ਵਿੱਚ ਰਿਪੋਰਟ ਦੇਣ ਲਈ ਕਿਹਾ ਗਿਆ ਹੈ।

ਸਰਕਾਰੀ ਸਕੂਲ ਦੀਆਂ ਕੁੜੀਆਂ ਨੇ ਜਿੱਤਿਆ ਸੂਬਾਈ ਹਾਕੀ ਖ਼ਿਤਾਬ

ਜਲੰਧਰ, 2 ਅਪਰੈਲ: ਮੋਗਾ ਦੇ ਸਰਕਾਰੀ ਕੰਨਿਆ ਸਕੂਲ ਨੇ ਪਟਿਆਲਾ ਦੀ ਟੀਮ ਨੂੰ 3-2 ਨਾਲ ਹਰਾ ਕੇ ਪਹਿਲੀ ਵਾਰ ਸੂਬਾਈ ਹਾਕੀ ਖ਼ਿਤਾਬ ਜਿੱਤ ਲਿਆ। ਅੱਧੇ ਸਮੇਂ ਤੱਕ ਮੋਗਾ ਦੀ ਟੀਮ ਦੋ ਗੋਲਾਂ ਨਾਲ ਪਿੱਛੇ ਸੀ। ਕਪਤਾਨ ਸਿਮਰਜੀਤ ਕੌਰ ਨੇ ਮੈਚ ਮੁੱਕਣ ਤੋਂ 40 ਸਕਿੰਟ ਪਹਿਲਾਂ ਜੇਤੂ ਗੋਲ ਕੀਤਾ।

ਕੋਚ ਰਜਨੀ ਸ਼ਰਮਾ ਨੇ ਕਿਹਾ, “ਸਾਡੀਆਂ ਕੁੜੀਆਂ ਨੇ ਸਾਰਾ ਸਿਆਲ ਕੱਚੇ ਮੈਦਾਨ ਵਿੱਚ ਅਭਿਆਸ ਕੀਤਾ ਹੈ।” ਜੇਤੂ ਟੀਮ ਨੂੰ ਟਰਾਫ਼ੀ ਅਤੇ 51 ਹਜ਼ਾਰ ਰੁਪਏ ਦਾ ਇਨਾਮ ਮਿਲਿਆ। ਟੀਮ ਦੀਆਂ ਚਾਰ ਖਿਡਾਰਨਾਂ ਕੌਮੀ ਕੈਂਪ ਲਈ ਚੁਣੀਆਂ ਗਈਆਂ ਹਨ।

ਸਿਵਲ ਹਸਪਤਾਲ ਵਿੱਚ ਮੁਫ਼ਤ ਡਾਇਲਸਿਸ ਸੇਵਾ ਸ਼ੁਰੂ

ਹੁਸ਼ਿਆਰਪੁਰ, 2 ਅਪਰੈਲ: ਇੱਥੋਂ ਦੇ ਸਿਵਲ ਹਸਪਤਾਲ ਵਿੱਚ ਗੁਰਦਿਆਂ ਦੇ ਮਰੀਜ਼ਾਂ ਲਈ ਮੁਫ਼ਤ ਡਾਇਲਸਿਸ ਸੇਵਾ ਅੱਜ ਸ਼ੁਰੂ ਹੋ ਗਈ। ਨਵੇਂ ਵਾਰਡ ਵਿੱਚ 1.4 ਕਰੋੜ ਰੁਪਏ ਦੀ ਲਾਗਤ ਨਾਲ ਛੇ ਮਸ਼ੀਨਾਂ ਲਾਈਆਂ ਗਈਆਂ ਹਨ। ਸਿਵਲ ਸਰਜਨ ਡਾ. ਅਮਨਦੀਪ ਸਿੰਘ ਸੈਣੀ ਨੇ ਦੱਸਿਆ ਕਿ ਰੋਜ਼ਾਨਾ 18 ਮਰੀਜ਼ਾਂ ਦਾ ਇਲਾਜ ਹੋ ਸਕੇਗਾ।

ਹੁਣ ਤੱਕ ਕੰਢੀ ਇਲਾਕੇ ਦੇ ਮਰੀਜ਼ਾਂ ਨੂੰ ਹਫ਼ਤੇ ਵਿੱਚ ਦੋ ਵਾਰ ਜਲੰਧਰ ਜਾਣਾ ਪੈਂਦਾ ਸੀ। ਨਾਂ ਦਰਜ ਕਰਵਾਉਣ ਲਈ ਹਸਪਤਾਲ ਦੀ ਖਿੜਕੀ ਸਵੇਰੇ ਅੱਠ ਵਜੇ ਖੁੱਲ੍ਹੇਗੀ।
','','pa','','',2,1,'[]','{}','[]'),
(3,'2027-01-02 16:07:17.427068','ਗੜੇਮਾਰੀ ਨਾਲ ਬਠਿੰਡਾ ਦੇ 30 ਪਿੰਡਾਂ ਵਿੱਚ ਕਣਕ ਦਾ ਨੁਕਸਾਨ

ਬਠਿੰਡਾ, 2 ਅਪਰੈਲ: ਬੀਤੀ ਰਾਤ ਪਏ ਮੀਂਹ ਅਤੇ ਗੜਿਆਂ ਕਾਰਨ ਜ਼ਿਲ੍ਹੇ ਦੇ 30 ਪਿੰਡਾਂ ਵਿੱਚ ਪੱਕਣ ’ਤੇ ਆਈ ਕਣਕ ਵਿਛ ਗਈ। ਖੇਤੀਬਾੜੀ ਵਿਭਾਗ ਦੇ ਮੁੱਢਲੇ ਅੰਦਾਜ਼ੇ ਮੁਤਾਬਕ 12,500 ਏਕੜ ਫ਼ਸਲ ਨੁਕਸਾਨੀ ਗਈ ਹੈ। ਪ੍ਰਸ਼ਾਸਨ ਨੇ ਵਿਸ਼ੇਸ਼ ਗਿਰਦਾਵਰੀ ਦੇ ਹੁਕਮ ਜਾਰੀ ਕਰ ਦਿੱਤੇ ਹਨ।

ਕਿਸਾਨ ਜਗਸੀਰ ਸਿੰਘ ਨੇ ਦੱਸਿਆ ਕਿ ਉਸ ਨੇ ਅੱਠ ਏਕੜ ਜ਼ਮੀਨ ਠੇਕੇ ਉੱਤੇ ਲੈ ਕੇ ਕਣਕ ਬੀਜੀ ਸੀ। ਹੁਣ ਉਸ ਨੂੰ ਅੱਧਾ ਝਾੜ ਨਿਕਲਣ ਦੀ ਵੀ ਆਸ ਨਹੀਂ। ਪ੍ਰਸ਼ਾਸਨ ਨੇ ਵਿਸ਼ੇਸ਼ ਗਿਰਦਾਵਰੀ ਦੇ ਹੁਕਮ ਜਾਰੀ ਕਰ ਦਿੱਤੇ ਹਨ। ਪਟਵਾਰੀਆਂ ਨੂੰ ਦਸ ਦਿਨਾਂ ਵਿੱਚ ਰਿਪੋਰਟ ਦੇਣ ਲਈ ਕਿਹਾ ਗਿਆ ਹੈ।

ਸਰਕਾਰੀ ਸਕੂਲ ਦੀਆਂ ਕੁੜੀਆਂ ਨੇ ਜਿੱਤਿਆ ਸੂਬਾਈ ਹਾਕੀ ਖ਼ਿਤਾਬ

ਜਲੰਧਰ, 2 ਅਪਰੈਲ: ਮੋਗਾ ਦੇ ਸਰਕਾਰੀ ਕੰਨਿਆ ਸਕੂਲ ਨੇ ਪਟਿਆਲਾ ਦੀ ਟੀਮ ਨੂੰ 3-2 ਨਾਲ ਹਰਾ ਕੇ ਪਹਿਲੀ ਵਾਰ ਸੂਬਾਈ ਹਾਕੀ ਖ਼ਿਤਾਬ ਜਿੱਤ ਲਿਆ। ਅੱਧੇ ਸਮੇਂ ਤੱਕ ਮੋਗਾ ਦੀ ਟੀਮ ਦੋ ਗੋਲਾਂ ਨਾਲ ਪਿੱਛੇ ਸੀ। ਕਪਤਾਨ ਸਿਮਰਜੀਤ ਕੌਰ ਨੇ ਮੈਚ ਮੁੱਕਣ ਤੋਂ 40 ਸਕਿੰਟ ਪਹਿਲਾਂ ਜੇਤੂ ਗੋਲ ਕੀਤਾ।

ਕੋਚ ਰਜਨੀ ਸ਼ਰਮਾ ਨੇ ਕਿਹਾ, “ਸਾਡੀਆਂ ਕੁੜੀਆਂ ਨੇ ਸਾਰਾ ਸਿਆਲ ਕੱਚੇ ਮੈਦਾਨ ਵਿੱਚ ਅਭਿਆਸ ਕੀਤਾ ਹੈ।” ਜੇਤੂ ਟੀਮ ਨੂੰ ਟਰਾਫ਼ੀ ਅਤੇ 51 ਹਜ਼ਾਰ ਰੁਪਏ ਦਾ ਇਨਾਮ ਮਿਲਿਆ। ਟੀਮ ਦੀਆਂ ਚਾਰ ਖਿਡਾਰਨਾਂ ਕੌਮੀ ਕੈਂਪ ਲਈ ਚੁਣੀਆਂ ਗਈਆਂ ਹਨ।

ਸਿਵਲ ਹਸਪਤਾਲ ਵਿੱਚ ਮੁਫ਼ਤ ਡਾਇਲਸਿਸ ਸੇਵਾ ਸ਼ੁਰੂ

ਹੁਸ਼ਿਆਰਪੁਰ, 2 ਅਪਰੈਲ: ਇੱਥੋਂ ਦੇ ਸਿਵਲ ਹਸਪਤਾਲ ਵਿੱਚ ਗੁਰਦਿਆਂ ਦੇ ਮਰੀਜ਼ਾਂ ਲਈ ਮੁਫ਼ਤ ਡਾਇਲਸਿਸ ਸੇਵਾ ਅੱਜ ਸ਼ੁਰੂ ਹੋ ਗਈ। ਨਵੇਂ ਵਾਰਡ ਵਿੱਚ 1.4 ਕਰੋੜ ਰੁਪਏ ਦੀ ਲਾਗਤ ਨਾਲ ਛੇ ਮਸ਼ੀਨਾਂ ਲਾਈਆਂ ਗਈਆਂ ਹਨ। ਸਿਵਲ ਸਰਜਨ ਡਾ. ਅਮਨਦੀਪ ਸਿੰਘ ਸੈਣੀ ਨੇ ਦੱਸਿਆ ਕਿ ਰੋਜ਼ਾਨਾ 18 ਮਰੀਜ਼ਾਂ ਦਾ ਇਲਾਜ ਹੋ ਸਕੇਗਾ।

ਹੁਣ ਤੱਕ ਕੰਢੀ ਇਲਾਕੇ ਦੇ ਮਰੀਜ਼ਾਂ ਨੂੰ ਹਫ਼ਤੇ ਵਿੱਚ ਦੋ ਵਾਰ ਜਲੰਧਰ ਜਾਣਾ ਪੈਂਦਾ ਸੀ। ਨਾਂ ਦਰਜ ਕਰਵਾਉਣ ਲਈ ਹਸਪਤਾਲ ਦੀ ਖਿੜਕੀ ਸਵੇਰੇ ਅੱਠ ਵਜੇ ਖੁੱਲ੍ਹੇਗੀ।


ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ

ਪੱਤਰ ਪ੍ਰੇਰਕ

ਸੰਗਰੂਰ, 14 ਮਾਰਚ: ਪੰਜਾਬ ਸਰਕਾਰ ਨੇ ਜ਼ਿਲ੍ਹੇ ਦੇ 64 ਪਿੰਡਾਂ ਦੇ ਖੇਤਾਂ ਤੱਕ ਨਹਿਰੀ ਪਾਣੀ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਰੁਪਏ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਕਰ ਦਿੱਤੀ ਹੈ। ਯੋਜਨਾ ਤਹਿਤ ਪੁਰਾਣੇ ਰਜਬਾਹੇ ਪੱਕੇ ਕੀਤੇ ਜਾਣਗੇ ਅਤੇ 210 ਕਿਲੋਮੀਟਰ ਲੰਮੀਆਂ ਜ਼ਮੀਨਦੋਜ਼ ਪਾਈਪਾਂ ਪਾਈਆਂ ਜਾਣਗੀਆਂ। ਇਹ ਐਲਾਨ ਡਿਪਟੀ ਕਮਿਸ਼ਨਰ ਡਾ. ਨਵਰੀਤ ਕੌਰ ਸੇਖੋਂ ਨੇ ਅੱਜ ਇੱਥੇ ਕਿਸਾਨਾਂ ਨਾਲ ਮੀਟਿੰਗ ਦੌਰਾਨ ਕੀਤਾ।

ਸਿੰਜਾਈ ਵਿਭਾਗ ਦੇ ਸਰਵੇਖਣ ਮੁਤਾਬਕ ਇਨ੍ਹਾਂ ਪਿੰਡਾਂ ਦੇ ਸਿਰਫ਼ 46.5% ਰਕਬੇ ਨੂੰ ਹੀ ਨਹਿਰੀ ਪਾਣੀ ਲੱਗਦਾ ਹੈ। ਬਾਕੀ ਖੇਤ ਟਿਊਬਵੈੱਲਾਂ ਦੇ ਸਹਾਰੇ ਹਨ। ਜ਼ਿਕਰਯੋਗ ਹੈ ਕਿ ਇਲਾਕੇ ਵਿੱਚ ਧਰਤੀ ਹੇਠਲਾ ਪਾਣੀ ਹਰ ਸਾਲ ਔਸਤਨ 1.2 ਮੀਟਰ ਡੂੰਘਾ ਹੋ ਰਿਹਾ ਹੈ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ।

ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।” ਉਨ੍ਹਾਂ ਦੱਸਿਆ ਕਿ ਪਹਿਲੇ ਪੜਾਅ ਦਾ ਕੰਮ ਕਣਕ ਦੀ ਵਾਢੀ ਮਗਰੋਂ 1 ਮਈ ਨੂੰ ਸ਼ੁਰੂ ਹੋਵੇਗਾ। ਪੂਰੀ ਯੋਜਨਾ 18 ਮਹੀਨਿਆਂ ਵਿੱਚ ਮੁਕੰਮਲ ਕਰਨ ਦਾ ਟੀਚਾ ਹੈ ਅਤੇ ਕਿਸਾਨਾਂ ਤੋਂ ਕੋਈ ਖ਼ਰਚਾ ਨਹੀਂ ਲਿਆ ਜਾਵੇਗਾ।

ਮੀਟਿੰਗ ਵਿੱਚ ਕਿਸਾਨ ਆਗੂ ਸ. ਗੁਰਮੇਲ ਸਿੰਘ ਧਾਲੀਵਾਲ ਨੇ ਦੋਸ਼ ਲਾਇਆ ਕਿ ਪਿਛਲੇ ਸਾਲ ਰਜਬਾਹਿਆਂ ਦੀ ਮੁਰੰਮਤ ਵਿੱਚ ਘਟੀਆ ਸਮੱਗਰੀ ਵਰਤੀ ਗਈ ਸੀ। ਕਾਰਜਕਾਰੀ ਇੰਜੀਨੀਅਰ ਆਰ. ਕੇ. ਬਾਂਸਲ ਨੇ ਦੋਸ਼ਾਂ ਨੂੰ ਬੇਬੁਨਿਆਦ ਦੱਸਦਿਆਂ ਕਿਹਾ ਕਿ ਸਮੱਗਰੀ ਦੇ ਸਾਰੇ ਨਮੂਨੇ ਜਾਂਚ ਵਿੱਚ ਸਹੀ ਨਿਕਲੇ ਸਨ। ਫਿਰ ਵੀ ਪ੍ਰਸ਼ਾਸਨ ਨੇ ਨਵੇਂ ਕੰਮ ਦੀ ਨਿਗਰਾਨੀ ਲਈ ਹਰ ਪਿੰਡ ਵਿੱਚ ਪੰਜ ਮੈਂਬਰੀ ਕਮੇਟੀ ਬਣਾਉਣ ਦਾ ਫ਼ੈਸਲਾ ਕੀਤਾ ਹੈ।

ਖੇਤੀ ਮਾਹਿਰ ਪ੍ਰੋ. ਹਰਲੀਨ ਕੌਰ ਗਰੇਵਾਲ ਅਨੁਸਾਰ ਨਹਿਰੀ ਪਾਣੀ ਮਿਲਣ ਨਾਲ ਕਰੀਬ 9,000 ਟਿਊਬਵੈੱਲਾਂ ਦੀ ਵਰਤੋਂ ਅੱਧੀ ਰਹਿ ਜਾਵੇਗੀ। ਇਸ ਨਾਲ ਬਿਜਲੀ ਦੀ ਵੀ ਬੱਚਤ ਹੋਵੇਗੀ। ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ ਝੋਨੇ ਦੀ ਥਾਂ ਮੱਕੀ ਅਤੇ ਦਾਲਾਂ ਬੀਜਣ ਦੀ ਸਲਾਹ ਦਿੱਤੀ। ਕੁੱਲ ਮਿਲਾ ਕੇ ਯੋਜਨਾ ਨਾਲ 22 ਹਜ਼ਾਰ ਕਿਸਾਨ ਪਰਿਵਾਰਾਂ ਨੂੰ ਲਾਭ ਮਿਲਣ ਦੀ ਆਸ ਹੈ।

ਇਸ ਮੌਕੇ ਸਰਪੰਚ ਜਸਵੀਰ ਕੌਰ, ਨੰਬਰਦਾਰ ਬਲਦੇਵ ਸਿੰਘ, ਮਾਸਟਰ ਸੁਰਿੰਦਰ ਕੁਮਾਰ, ਅਮਰੀਕ ਸਿੰਘ ਚਹਿਲ ਅਤੇ ਮੁਹੰਮਦ ਸਲੀਮ ਆਦਿ ਹਾਜ਼ਰ ਸਨ।
','','pa','','',3,1,'[]','{}','[{"start": 0, "end": 1409, "name": "\u0a17\u0a5c\u0a47\u0a2e\u0a3e\u0a30\u0a40 \u0a28\u0a3e\u0a32 \u0a2c\u0a20\u0a3f\u0a70\u0a21\u0a3e \u0a26\u0a47 30 \u0a2a\u0a3f\u0a70\u0a21\u0a3e\u0a02 \u0a35\u0a3f\u0a71\u0a1a \u0a15\u0a23\u0a15 \u0a26\u0a3e \u0a28\u0a41\u0a15\u0a38\u0a3e\u0a28", "title": "", "article": 2, "origin": {}, "is_brief": false}, {"start": 1411, "end": 3069, "name": "\u0a28\u0a39\u0a3f\u0a30\u0a40 \u0a2a\u0a3e\u0a23\u0a40 \u0a1f\u0a47\u0a32\u0a3e\u0a02 \u0a24\u0a71\u0a15 \u0a2a\u0a39\u0a41\u0a70\u0a1a\u0a3e\u0a09\u0a23 \u0a32\u0a08 128 \u0a15\u0a30\u0a4b\u0a5c \u0a26\u0a40 \u0a2f\u0a4b\u0a1c\u0a28\u0a3e \u0a2e\u0a28\u0a1c\u0a3c\u0a42\u0a30", "title": "", "article": 1, "origin": {}, "is_brief": false}]'),
(4,'2027-01-02 16:07:17.682800','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ ਤੋਂ ਦਸ ਫੁੱਟ ਹਟ ਕੇ ਬਣੀ, ਤੇ ਕਾਰ ਅੱਜ ਵੀ ਉਸੇ ਦੀ ਛਾਂ ਹੇਠ ਖੜ੍ਹਦੀ ਹੈ। ਕੋਚ ਰਜਨੀ ਸ਼ਰਮਾ ਨੇ ਕਿਹਾ, “ਸਾਡੀਆਂ ਕੁੜੀਆਂ ਨੇ ਸਾਰਾ ਸਿਆਲ ਕੱਚੇ ਮੈਦਾਨ ਵਿੱਚ ਅਭਿਆਸ ਕੀਤਾ ਹੈ।” ਉਸ ਦੀਆਂ ਅੱਖਾਂ ਭਰ ਆਈਆਂ। ਟੀਮ ਦੀਆਂ ਚਾਰ ਖਿਡਾਰਨਾਂ ਕੌਮੀ ਕੈਂਪ ਲਈ ਚੁਣੀਆਂ ਗਈਆਂ ਹਨ।','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ 0','pa','','',4,1,'[]','{}','[]'),
(5,'2027-01-02 16:07:17.698186','विशेष म्हणजे, योजनेचे सर्व पंप सौरऊर्जेवर चालणार असल्याने विजेच्या खर्चात ३७.५ टक्के बचत होईल. आजीची ही धडपड पाहून त्याला नवल वाटले. पत्रात एकच ओळ होती. सकाळी धोंडिबा रिकाम्या हाताने परत गेला.','विशेष म्हणजे, योजनेचे 1','mr','','',5,1,'[]','{}','[]'),
(6,'2027-01-02 16:07:17.699254','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ ਤੋਂ ਦਸ ਫੁੱਟ ਹਟ ਕੇ ਬਣੀ, ਤੇ ਕਾਰ ਅੱਜ ਵੀ ਉਸੇ ਦੀ ਛਾਂ ਹੇਠ ਖੜ੍ਹਦੀ ਹੈ। ਬਾਕੀ ਖੇਤ ਟਿਊਬਵੈੱਲਾਂ ਦੇ ਸਹਾਰੇ ਹਨ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ। ਕਪਤਾਨ ਸਿਮਰਜੀਤ ਕੌਰ ਨੇ ਮੈਚ ਮੁੱਕਣ ਤੋਂ 40 ਸਕਿੰਟ ਪਹਿਲਾਂ ਜੇਤੂ ਗੋਲ ਕੀਤਾ।','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ 2','pa','','',6,1,'[]','{}','[]'),
(7,'2027-01-02 16:07:17.700468','बैठकीला सभापती सुलोचना वाघचौडे, सरपंच दिनकर भोसकर, प्रा. अनघा तांबवेकर, अॅड. इरफान मुजावर आणि गटविकास अधिकारी केशव ढवळीकर आदी उपस्थित होते. “आजी, फळ न देणाऱ्या झाडाला तू पाणी कशाला घालतेस?” त्याने विचारले. तरीही आजी रोज सकाळी विहिरीवरून कळशी भरून आणायची आणि झाडाला पाणी घालायची. विशेष म्हणजे, योजनेचे सर्व पंप सौरऊर्जेवर चालणार असल्याने विजेच्या खर्चात ३७.५ टक्के बचत होईल.','बैठकीला सभापती सुलोचना 3','mr','','',7,1,'[]','{}','[]'),
(8,'2027-01-02 16:07:17.701321','ਕੁੱਲ ਮਿਲਾ ਕੇ ਯੋਜਨਾ ਨਾਲ 22 ਹਜ਼ਾਰ ਕਿਸਾਨ ਪਰਿਵਾਰਾਂ ਨੂੰ ਲਾਭ ਮਿਲਣ ਦੀ ਆਸ ਹੈ। ਕਿਸਾਨ ਜਗਸੀਰ ਸਿੰਘ ਨੇ ਦੱਸਿਆ ਕਿ ਉਸ ਨੇ ਅੱਠ ਏਕੜ ਜ਼ਮੀਨ ਠੇਕੇ ਉੱਤੇ ਲੈ ਕੇ ਕਣਕ ਬੀਜੀ ਸੀ। ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।” ਪੁੱਤ ਦੇ ਪਰਦੇਸ ਜਾਣ ਮਗਰੋਂ ਉਹ ਮਰਦੇ ਦਮ ਤੱਕ ਰੋਜ਼ ਇਨ੍ਹਾਂ ਨਿਸ਼ਾਨਾਂ ਉੱਤੇ ਹੱਥ ਫੇਰਦਾ ਰਿਹਾ।','ਕੁੱਲ ਮਿਲਾ ਕੇ 4','pa','','',8,1,'[]','{}','[]'),
(9,'2027-01-02 16:07:17.702264','दुसऱ्या दिवशी लाकडाचा व्यापारी धोंडिबा दारात आला. काढणीला आलेले घड गळून पडल्याने चौदा गावांतील शेतकरी अडचणीत आले आहेत. तो घाईघाईने खाली उतरला आणि धावतच घरात गेला. मध्यंतराला देवळगावचा संघ सात गुणांनी पिछाडीवर होता.','दुसऱ्या दिवशी लाकडाचा 5','mr','','',9,1,'[]','{}','[]'),
(10,'2027-01-02 16:07:17.702967','“ਸਰਦਾਰ ਜੀ, ਕਿਹੜੇ ਟਾਹਣੇ ਤੋਂ ਸ਼ੁਰੂ ਕਰੀਏ?” ਮਿਸਤਰੀ ਨੇ ਪੁੱਛਿਆ। ਨਕਸ਼ੇ ਵਿੱਚ ਨਿੰਮ ਵਾਲੀ ਥਾਂ ਕਾਰ ਖੜ੍ਹੀ ਸੀ। ਫਿਰ ਉਸ ਨੇ ਮਿਹਰ ਨੂੰ ਤਣੇ ਨਾਲ ਖੜ੍ਹਾ ਕੀਤਾ ਅਤੇ ਉਸ ਦੇ ਸਿਰ ਉੱਪਰ ਇੱਕ ਨਵਾਂ ਨਿਸ਼ਾਨ ਲਾ ਦਿੱਤਾ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ।','“ਸਰਦਾਰ ਜੀ, ਕਿਹੜੇ 6','pa','','',10,1,'[]','{}','[]'),
(11,'2027-01-02 16:07:17.704024','हेक्टरी रु. ५० हजार भरपाई द्यावी, अशी मागणी शेतकऱ्यांनी केली आहे. प्रत्येक कुटुंबाला महिन्याला रु. १२० पाणीपट्टी भरावी लागेल. विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली. पावसाळ्यापूर्वी गळके छप्पर दुरुस्त करायला आजीला पैशांची गरज होतीच.','हेक्टरी रु. ५० 7','mr','','',11,1,'[]','{}','[]'),
(12,'2027-01-02 16:07:17.704703','ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ ਝੋਨੇ ਦੀ ਥਾਂ ਮੱਕੀ ਅਤੇ ਦਾਲਾਂ ਬੀਜਣ ਦੀ ਸਲਾਹ ਦਿੱਤੀ। ਕਪਤਾਨ ਸਿਮਰਜੀਤ ਕੌਰ ਨੇ ਮੈਚ ਮੁੱਕਣ ਤੋਂ 40 ਸਕਿੰਟ ਪਹਿਲਾਂ ਜੇਤੂ ਗੋਲ ਕੀਤਾ। ਕੋਚ ਰਜਨੀ ਸ਼ਰਮਾ ਨੇ ਕਿਹਾ, “ਸਾਡੀਆਂ ਕੁੜੀਆਂ ਨੇ ਸਾਰਾ ਸਿਆਲ ਕੱਚੇ ਮੈਦਾਨ ਵਿੱਚ ਅਭਿਆਸ ਕੀਤਾ ਹੈ।” ਪੂਰੀ ਯੋਜਨਾ 18 ਮਹੀਨਿਆਂ ਵਿੱਚ ਮੁਕੰਮਲ ਕਰਨ ਦਾ ਟੀਚਾ ਹੈ ਅਤੇ ਕਿਸਾਨਾਂ ਤੋਂ ਕੋਈ ਖ਼ਰਚਾ ਨਹੀਂ ਲਿਆ ਜਾਵੇਗਾ।','ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ 8','pa','','',12,1,'[]','{}','[]'),
(13,'2027-01-02 16:07:17.705601','जीर्ण झालेली पुस्तके आजवर वाचकांच्या हाती देता येत नव्हती, असे ग्रंथपाल डॉ. वसुधा परांडेकर यांनी सांगितले. दुसऱ्या दिवशी लाकडाचा व्यापारी धोंडिबा दारात आला. कर्णधार ऋतुजा काळभैरव हिने शेवटच्या चढाईत तीन गुण मिळवून सामना फिरवला. दोन तासांत ५८.४ मिलिमीटर पावसाची नोंद झाली.','जीर्ण झालेली पुस्तके 9','mr','','',13,1,'[]','{}','[]'),
(14,'2027-01-02 16:07:18.318819','विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली. शाळेला मैदान नसल्याने या मुली नदीकाठच्या वाळूत सराव करतात. दरम्यान, ठरावीक ठेकेदारालाच काम मिळावे म्हणून निविदेच्या अटी बदलण्यात आल्याचा आरोप विरोधी सदस्य भालचंद्र निकुंभे यांनी केला. “तुझ्या आजोबांनी लावलेलं झाड आहे रे हे,” आजी हसून म्हणाली.','विजेता संघ पुढील 99','mr','','',14,1,'[]','{}','[]'),
(15,'2027-01-02 16:07:18.502559','Neelgaon turns its old railway shed into a night library

Neelgaon opened a free night library in a disused railway shed on Monday, giving 300 students a place to study after dark. The library will stay open from 6 p.m. to 2 a.m. every day. Until now, students from crowded homes read under the lamps of the bus station.

Repairing the shed cost Rs. 42 lakh, said the municipal commissioner, Dr. Kavita Ranade. Residents gave more than 9,000 books to the library. Retired teachers will take turns to help students with their lessons.

“I can finally study without waking my whole family,” said Imran Tamboli, who is preparing for a nursing examination. He has already booked a desk for the month. However, many parents say that the unlit road to the shed will keep their daughters away.

The council has decided to light the road and run a late bus to the library by March. The stationmaster, P. K. Menon, and the librarian, Asha Lobo, were also present at the opening.
','','en','','',15,2,'[]','{}','[]');
INSERT INTO summarizer_search ("terms", rowid) VALUES
('paਨਹਿਰੀ paਪਾਣੀ paਟੇਲ paਤਕ paਪਹੁਂਚਾਉ paਲਈ pa128 paਕਰੋੜ paਦੀ paਯੋਜਨ paਮਨਜੂਰ paਪਤਰ paਪਰੇਰਕ paਸਂਗਰੂਰ pa14 paਮਾਰਚ paਪਂਜਾਬ paਸਰਕਾਰ paਨੇ paਜਿਲ paਦੇ pa64 paਪਿਂਡ paਖੇਤ paਰੁਪਆ paਕਰ paਦੇਣਾ paਹੈ paਤਹਿਤ paਪੁਰਾਣਾ paਰਜਬਾਹ paਪਕਾ paਜਾਣਾ paਅਤ pa210 paਕਿਲੋਮੀਟਰ paਲਂਮਾ paਜਮੀਨਦੋਜ paਪਾਈਪ paਪਾਉ paਇਹ paਐਲਾਨ paਡਿਪਟੀ paਕਮਿਸਨਰ paਡਾ paਨਵਰੀਤ paਕੌਰ paਸੇਖ paਅਜ paਇਥ paਕਿਸਾਨ paਨਾਲ paਮੀਟਿਂਗ paਦੌਰਾਨ paਸਿਂਜਾਈ paਵਿਭਾਗ paਸਰਵੇਖਨ paਮੁਤਾਬਕ paਇਨ paਸਿਰਫ pa46·5 paਰਕਬ paਨੂ paਹੀ paਲਗ paਬਾਕੀ paਟਿਊਬਵੈਲ paਸਹਾਰ paਹਨ paਜਿਕਰਯੋਗ paਕਿ paਇਲਾਕ paਵਿਚ paਧਰਤੀ paਹੇਠਲਾ paਹਰ paਸਾਲ paਔਸਤਨ pa1·2 paਮੀਟਰ paਡੂਂਘਾ paਹੋਣਾ paਰਹਿਣਾ paਕਈ paਛੋਟਾ paਬੋਰ paਕਰਵਾਉ paਕਰਜ paਚੁਕ paਪੈਣਾ paਕਹਿਣਾ paਜਦ paਉਤ paਬੈਠ paਆਖਰੀ paਨਹ paਅਸ paਕਂਮ paਪੂਰਾ paਮਂਨ paਉਨ paਦਸ paਪਹਿਲਾ paਪੜਾਅ paਦਾ paਕਣਕ paਵਾਢੀ paਮਗਰ pa1 paਮਈ paਸੁਰੂ pa18 paਮਹੀਨ paਮੁਕਂਮਲ paਟੀਚ paਤੋਂ paਕੋਈ paਖਰਚ paਲੈਣਾ paਆਗੂ paਸ paਗੁਰਮੇਲ paਸਿਂਘ paਧਾਲੀਵਾਲ paਦੋਸ paਲਾਉ paਪਿਛਲਾ paਮੁਰਂਮਤ paਘਟੀਆ paਸਮਗਰੀ paਵਰਤ paਸੀ paਕਾਰਜਕਾਰੀ paਇਂਜੀਨੀਅਰ paਆਰ paਕੇ paਬਾਂਸਲ paਬੇਬੁਨਿਆਦ paਸਾਰਾ paਨਮੂਨ paਜਾਂਚ paਸਹੀ paਨਿਕਲ paਸਨ paਫਿਰ paਵੀ paਪਰਸਾਸਨ paਨਵਾਂ paਨਿਗਰਾਨੀ paਪਂਜ paਮੈਂਬਰੀ paਕਮੇਟੀ paਬਣਾਉ paਫੈਸਲ paਖੇਤੀ paਮਾਹਰ paਪਰ paਹਰਲੀਨ paਗਰੇਵਾਲ paਅਨੁਸਾਰ paਮਿਲ paਕਰੀਬ pa9000 paਵਰਤੋਂ paਅਧਾ paਇਸ paਬਿਜਲੀ paਬਚਤ paਝੋਨ paਥਾਂ paਮਕੀ paਦਾਲ paਬੀਜ paਸਲਾਹ paਕੁਲ paਮਿਲਾਉ pa22 paਹਜਾਰ paਪਰਿਵਾਰ paਲਾਭ paਆਸ paਮੌਕ paਸਰਪਂਚ paਜਸਵੀਰ paਨਂਬਰਦਾਰ paਬਲਦੇਵ paਮਾਸਟਰ paਸੁਰਿਂਦਰ paਕੁਮਾਰ paਅਮਰੀਕ paਚਹਿਲ paਮੁਹਂਮਦ paਸਲੀਮ paਆਦਿ paਹਾਜਰ',1),
('paਗੜੇਮਾਰੀ paਨਾਲ paਬਠਿਂਡ paਦੇ pa30 paਪਿਂਡ paਵਿਚ paਕਣਕ paਦਾ paਨੁਕਸਾਨ pa2 paਅਪਰੈਲ paਬੀਤ paਰਾਤ paਪੈਣਾ paਮੀਂਹ paਅਤ paਗੜ paਕਾਰਨ paਜਿਲ paਪਕਣ paਤੇ paਆਉਣਾ paਵਿਛ paਜਾਣਾ paਖੇਤੀਬਾੜੀ paਵਿਭਾਗ paਮੁਢਲਾ paਅਂਦਾਜਾ paਮੁਤਾਬਕ pa12500 paਏਕੜ paਫਸਲ paਨੁਕਸਾਨੀ paਹੈ paਪਰਸਾਸਨ paਨੇ paਵਿਸੇਸ paਗਿਰਦਾਵਰੀ paਹੁਕਮ paਜਾਰੀ paਕਰ paਦੇਣਾ paਹਨ paਕਿਸਾਨ paਜਗਸੀਰ paਸਿਂਘ paਦਸ paਕਿ paਉਸ paਅਠ paਜਮੀਨ paਠੇਕ paਉਤ paਲੈਣਾ paਕੇ paਬੀਜ paਸੀ paਹੁਣ paਨੂ paਅਧਾ paਝਾੜ paਨਿਕਲ paਦੀ paਵੀ paਆਸ paਨਹ paਪਟਵਾਰੀ paਦਿਨ paਰਿਪੋਰਟ paਲਈ paਕਹਿਣਾ paਸਰਕਾਰੀ paਸਕੂਲ paਕੁੜੀ paਜਿਤ paਸੂਬਾਈ paਹਾਕੀ paਖਿਤਾਬ paਜਲਂਧਰ paਮੋਗਾ paਕਂਨਆ paਪਟਿਆਲ paਟੀਮ pa3 paਹਰਾ paਪਹਿਲਾ paਵਾਰ paਸਮ paਤਕ paਦੋ paਗੋਲ paਪਿਛ paਕਪਤਾਨ paਸਿਮਰਜੀਤ paਕੌਰ paਮੈਚ paਮੁਕ paਤੋਂ pa40 paਸਕਿਂਟ paਪਹਿਲ paਜੇਤੂ paਕੋਚ paਰਜਨੀ paਸਰਮਾ paਸਾਡਾ paਸਾਰਾ paਸਿਆਲ paਕਚਾ paਮੈਦਾਨ paਅਭਿਆਸ paਟਰਾਫੀ pa51 paਹਜਾਰ paਰੁਪਆ paਇਨਾਮ paਮਿਲ paਚਾਰ paਖਿਡਾਰਨ paਕੌਮੀ paਕੈਂਪ paਚੁਣ paਸਿਵਲ paਹਸਪਤਾਲ paਮੁਫਤ paਡਾਈਲਸਸ paਸੇਵਾ paਸੁਰੂ paਹੁਸਿਆਰਪੁਰ paਇਥ paਗੁਰਦ paਮਰੀਜ paਅਜ paਹੋਣਾ paਨਵਾਂ paਵਾਰਡ pa1·4 paਕਰੋੜ paਲਾਗਤ paਛੇ paਮਸੀਨ paਲਾਉ paਸਰਜਨ paਡਾ paਅਮਨਦੀਪ paਸੈਣੀ paਰੋਜਾਨ pa18 paਇਲਾਜ paਸਕ paਕਂਢੀ paਇਲਾਕ paਹਫਤ paਨਾਮ paਦਰਜ paਕਰਵਾਉ paਖਿੜਕੀ paਸਵੇਰ paਵਜਾ paਖੁਲ',2),
('paਗੜੇਮਾਰੀ paਨਾਲ paਬਠਿਂਡ paਦੇ pa30 paਪਿਂਡ paਵਿਚ paਕਣਕ paਦਾ paਨੁਕਸਾਨ pa2 paਅਪਰੈਲ paਬੀਤ paਰਾਤ paਪੈਣਾ paਮੀਂਹ paਅਤ paਗੜ paਕਾਰਨ paਜਿਲ paਪਕਣ paਤੇ paਆਉਣਾ paਵਿਛ paਜਾਣਾ paਖੇਤੀਬਾੜੀ paਵਿਭਾਗ paਮੁਢਲਾ paਅਂਦਾਜਾ paਮੁਤਾਬਕ pa12500 paਏਕੜ paਫਸਲ paਨੁਕਸਾਨੀ paਹੈ paਪਰਸਾਸਨ paਨੇ paਵਿਸੇਸ paਗਿਰਦਾਵਰੀ paਹੁਕਮ paਜਾਰੀ paਕਰ paਦੇਣਾ paਹਨ paਕਿਸਾਨ paਜਗਸੀਰ paਸਿਂਘ paਦਸ paਕਿ paਉਸ paਅਠ paਜਮੀਨ paਠੇਕ paਉਤ paਲੈਣਾ paਕੇ paਬੀਜ paਸੀ paਹੁਣ paਨੂ paਅਧਾ paਝਾੜ paਨਿਕਲ paਦੀ paਵੀ paਆਸ paਨਹ paਪਟਵਾਰੀ paਦਿਨ paਰਿਪੋਰਟ paਲਈ paਕਹਿਣਾ paਸਰਕਾਰੀ paਸਕੂਲ paਕੁੜੀ paਜਿਤ paਸੂਬਾਈ paਹਾਕੀ paਖਿਤਾਬ paਜਲਂਧਰ paਮੋਗਾ paਕਂਨਆ paਪਟਿਆਲ paਟੀਮ pa3 paਹਰਾ paਪਹਿਲਾ paਵਾਰ paਸਮ paਤਕ paਦੋ paਗੋਲ paਪਿਛ paਕਪਤਾਨ paਸਿਮਰਜੀਤ paਕੌਰ paਮੈਚ paਮੁਕ paਤੋਂ pa40 paਸਕਿਂਟ paਪਹਿਲ paਜੇਤੂ paਕੋਚ paਰਜਨੀ paਸਰਮਾ paਸਾਡਾ paਸਾਰਾ paਸਿਆਲ paਕਚਾ paਮੈਦਾਨ paਅਭਿਆਸ paਟਰਾਫੀ pa51 paਹਜਾਰ paਰੁਪਆ paਇਨਾਮ paਮਿਲ paਚਾਰ paਖਿਡਾਰਨ paਕੌਮੀ paਕੈਂਪ paਚੁਣ paਸਿਵਲ paਹਸਪਤਾਲ paਮੁਫਤ paਡਾਈਲਸਸ paਸੇਵਾ paਸੁਰੂ paਹੁਸਿਆਰਪੁਰ paਇਥ paਗੁਰਦ paਮਰੀਜ paਅਜ paਹੋਣਾ paਨਵਾਂ paਵਾਰਡ pa1·4 paਕਰੋੜ paਲਾਗਤ paਛੇ paਮਸੀਨ paਲਾਉ paਸਰਜਨ paਡਾ paਅਮਨਦੀਪ paਸੈਣੀ paਰੋਜਾਨ pa18 paਇਲਾਜ paਸਕ paਕਂਢੀ paਇਲਾਕ paਹਫਤ paਨਾਮ paਦਰਜ paਕਰਵਾਉ paਖਿੜਕੀ paਸਵੇਰ paਵਜਾ paਖੁਲ paਨਹਿਰੀ paਪਾਣੀ paਟੇਲ paਪਹੁਂਚਾਉ pa128 paਯੋਜਨ paਮਨਜੂਰ paਪਤਰ paਪਰੇਰਕ paਸਂਗਰੂਰ pa14 paਮਾਰਚ paਪਂਜਾਬ paਸਰਕਾਰ pa64 paਖੇਤ paਤਹਿਤ paਪੁਰਾਣਾ paਰਜਬਾਹ paਪਕਾ pa210 paਕਿਲੋਮੀਟਰ paਲਂਮਾ paਜਮੀਨਦੋਜ paਪਾਈਪ paਪਾਉ paਇਹ paਐਲਾਨ paਡਿਪਟੀ paਕਮਿਸਨਰ paਨਵਰੀਤ paਸੇਖ paਮੀਟਿਂਗ paਦੌਰਾਨ paਸਿਂਜਾਈ paਸਰਵੇਖਨ paਇਨ paਸਿਰਫ pa46·5 paਰਕਬ paਹੀ paਲਗ paਬਾਕੀ paਟਿਊਬਵੈਲ paਸਹਾਰ paਜਿਕਰਯੋਗ paਧਰਤੀ paਹੇਠਲਾ paਹਰ paਸਾਲ paਔਸਤਨ pa1·2 paਮੀਟਰ paਡੂਂਘਾ paਰਹਿਣਾ paਕਈ paਛੋਟਾ paਬੋਰ paਕਰਜ paਚੁਕ paਜਦ paਬੈਠ paਆਖਰੀ paਅਸ paਕਂਮ paਪੂਰਾ paਮਂਨ paਉਨ paਪੜਾਅ paਵਾਢੀ paਮਗਰ pa1 paਮਈ paਮਹੀਨ paਮੁਕਂਮਲ paਟੀਚ paਕੋਈ paਖਰਚ paਆਗੂ paਸ paਗੁਰਮੇਲ paਧਾਲੀਵਾਲ paਦੋਸ paਪਿਛਲਾ paਮੁਰਂਮਤ paਘਟੀਆ paਸਮਗਰੀ paਵਰਤ paਕਾਰਜਕਾਰੀ paਇਂਜੀਨੀਅਰ paਆਰ paਬਾਂਸਲ paਬੇਬੁਨਿਆਦ paਨਮੂਨ paਜਾਂਚ paਸਹੀ paਸਨ paਫਿਰ paਨਿਗਰਾਨੀ paਪਂਜ paਮੈਂਬਰੀ paਕਮੇਟੀ paਬਣਾਉ paਫੈਸਲ paਖੇਤੀ paਮਾਹਰ paਪਰ paਹਰਲੀਨ paਗਰੇਵਾਲ paਅਨੁਸਾਰ paਕਰੀਬ pa9000 paਵਰਤੋਂ paਇਸ paਬਿਜਲੀ paਬਚਤ paਝੋਨ paਥਾਂ paਮਕੀ paਦਾਲ paਸਲਾਹ paਕੁਲ paਮਿਲਾਉ pa22 paਪਰਿਵਾਰ paਲਾਭ paਮੌਕ paਸਰਪਂਚ paਜਸਵੀਰ paਨਂਬਰਦਾਰ paਬਲਦੇਵ paਮਾਸਟਰ paਸੁਰਿਂਦਰ paਕੁਮਾਰ paਅਮਰੀਕ paਚਹਿਲ paਮੁਹਂਮਦ paਸਲੀਮ paਆਦਿ paਹਾਜਰ',3),
('paਅਖੀਰ paਕੋਠੀ paਨਿਂਮ pa0 paਤੋਂ paਦਸ paਫੁਟ paਹਟ paਕੇ paਬਣ paਤੇ paਕਾਰ paਅਜ paਵੀ paਉਸ paਦੀ paਛਾਂ paਹੇਠ paਖੜ paਹੈ paਕੋਚ paਰਜਨੀ paਸਰਮਾ paਨੇ paਕਹਿਣਾ paਸਾਡਾ paਕੁੜੀ paਸਾਰਾ paਸਿਆਲ paਕਚਾ paਮੈਦਾਨ paਵਿਚ paਅਭਿਆਸ paਕਰ paਅਖ paਭਰ paਆਉਣਾ paਟੀਮ paਚਾਰ paਖਿਡਾਰਨ paਕੌਮੀ paਕੈਂਪ paਲਈ paਚੁਣ paਜਾਣਾ paਹਨ',4),
('mrविशेष mrम्हणज mrयोजन mr1 mrसर्व mrपंप mrसौरवर्ज mrचालणे mrअसणे mrविज mrखर्च mr37·5 mrटक्क mrबचत mrहोणे mrआजी mrह mrधडपड mrपाहणे mrत्याल mrनवल mrवाटणे mrपत्र mrएक mrओळ mrसकाळ mrधोंडिब mrरिकाम mrहात mrपरत mrजाणे',5),
('paਅਖੀਰ paਕੋਠੀ paਨਿਂਮ pa2 paਤੋਂ paਦਸ paਫੁਟ paਹਟ paਕੇ paਬਣ paਤੇ paਕਾਰ paਅਜ paਵੀ paਉਸ paਦੀ paਛਾਂ paਹੇਠ paਖੜ paਹੈ paਬਾਕੀ paਖੇਤ paਟਿਊਬਵੈਲ paਦੇ paਸਹਾਰ paਹਨ paਕਈ paਛੋਟਾ paਕਿਸਾਨ paਨੂ paਬੋਰ paਡੂਂਘਾ paਕਰਵਾਉ paਲਈ paਕਰਜ paਚੁਕ paਪੈਣਾ paਕਪਤਾਨ paਸਿਮਰਜੀਤ paਕੌਰ paਨੇ paਮੈਚ paਮੁਕ pa40 paਸਕਿਂਟ paਪਹਿਲ paਜੇਤੂ paਗੋਲ paਕਰ',6),
('mrबैठक mrसभापत mrसुलोचन mr3 mrवाघचौड mrसरपंच mrदिनकर mrभोसकर mrप्र mrअनघ mrतांबवेकर mrॲड mrइरफान mrमुज mrआण mrगटविक mrअधिकारी mrकेशव mrढवळिकर mrआद mrउपस्थित mrहोणे mrआजी mrफळ mrन mrदेणे mrझाड mrत mrपाणी mrकश mrघालणे mrत्यान mrविचारणे mrतर mrरोज mrसकाळ mrविहिर mrकळश mrभरणे mrआणणे mrविशेष mrम्हणज mrयोजन mrसर्व mrपंप mrसौरवर्ज mrचालणे mrअसणे mrविज mrखर्च mr37·5 mrटक्क mrबचत',7),
('paਕੁਲ paਮਿਲਾਉ paਕੇ pa4 paਯੋਜਨ paਨਾਲ pa22 paਹਜਾਰ paਕਿਸਾਨ paਪਰਿਵਾਰ paਨੂ paਲਾਭ paਮਿਲ paਦੀ paਆਸ paਹੈ paਜਗਸੀਰ paਸਿਂਘ paਨੇ paਦਸ paਕਿ paਉਸ paਅਠ paਏਕੜ paਜਮੀਨ paਠੇਕ paਉਤ paਲੈਣਾ paਕਣਕ paਬੀਜ paਸੀ paਡਾ paਸੇਖ paਕਹਿਣਾ paਜਦ paਤਕ paਟੇਲ paਬੈਠ paਆਖਰੀ paਦੇ paਖੇਤ paਪਾਣੀ paਨਹ paਲਗ paਅਸ paਕਂਮ paਪੂਰਾ paਮਂਨ paਪੁਤ paਪਰਦੇਸ paਜਾਣਾ paਮਗਰ paਉਹ paਮਰ paਦਮ paਰੋਜ paਇਨ paਨਿਸਾਨ paਹਥ paਫੇਰ paਰਹਿਣਾ',8),
('mrदुसर mrदिवस mrलाकूड mr5 mrव्यापारी mrधोंडिब mrदार mrयेणे mrकाढण mrघड mrगळणे mrपडणे mrचौद mrगाव mrशेतकर mrअडचण mrआह mrत mrघायघाय mrखाल mrउतरणे mrआण mrधावणे mrघर mrजाणे mrमध्यंतर mrदेवळगाव mrसंघ mrसात mrगुण mrपिछाड mrहोणे',9),
('paਸਰਦਾਰ paਜੀ paਕਿਹੜਾ pa6 paਟਾਹਣ paਤੋਂ paਸੁਰੂ paਕਰ paਮਿਸਤਰੀ paਨੇ paਪੁਛ paਨਕਸਾ paਵਿਚ paਨਿਂਮ paਵਾਲਾ paਥਾਂ paਕਾਰ paਖੜ paਸੀ paਫਿਰ paਉਸ paਮਿਹਰ paਨੂ paਤਣਾ paਨਾਲ paਅਤ paਦੇ paਸਿਰ paਉਪਰ paਇਕ paਨਵਾਂ paਨਿਸਾਨ paਲਾਉ paਦੇਣਾ paਕਈ paਛੋਟਾ paਕਿਸਾਨ paਬੋਰ paਡੂਂਘਾ paਕਰਵਾਉ paਲਈ paਕਰਜ paਚੁਕ paਪੈਣਾ paਹੈ',10),
('mrहेक्टर mrर mr50 mr7 mrहजार mrभरपाय mrदेणे mrअश mrमागणी mrशेतकर mrकरणे mrआह mrप्रत्येक mrकुटुंब mrमहिन mr120 mrपाणिपट्ट mrभरणे mrलागणे mrविजेत mrसंघ mrपुढिल mrविभागिय mrस्पर्ध mrखेळणे mrमाहित mrप्रशिक्षक mrप्र mrविनय mrगोडसेकर mrयांन mrपावसाळ mrगळक mrछप्पर mrदुरुस्त mrआजी mrपैसा mrगरज mrहोणे',11),
('paਉਨ paਕਿਸਾਨ paਨੂ pa8 paਝੋਨ paਦੀ paਥਾਂ paਮਕੀ paਅਤ paਦਾਲ paਬੀਜ paਸਲਾਹ paਦੇਣਾ paਕਪਤਾਨ paਸਿਮਰਜੀਤ paਕੌਰ paਨੇ paਮੈਚ paਮੁਕ paਤੋਂ pa40 paਸਕਿਂਟ paਪਹਿਲ paਜੇਤੂ paਗੋਲ paਕਰ paਕੋਚ paਰਜਨੀ paਸਰਮਾ paਕਹਿਣਾ paਸਾਡਾ paਕੁੜੀ paਸਾਰਾ paਸਿਆਲ paਕਚਾ paਮੈਦਾਨ paਵਿਚ paਅਭਿਆਸ paਹੈ paਪੂਰਾ paਯੋਜਨ pa18 paਮਹੀਨ paਮੁਕਂਮਲ paਦਾ paਟੀਚ paਕੋਈ paਖਰਚ paਨਹ paਲੈਣਾ paਜਾਣਾ',12),
('mrजिर्ण mrहोणे mrपुस्तक mr9 mrआज mrवाचक mrहात mrदेणे mrयेणे mrनव्हत mrअस mrग्रंथपाल mrडॉ mrवसुध mrपरांडेकर mrयांन mrसांगणे mrदुसर mrदिवस mrलाकूड mrव्यापारी mrधोंडिब mrदार mrकर्णधार mrऋतुज mrकाळभैरव mrहिन mrशेवट mrचढाय mrतिन mrगुण mrमिळवणे mrसामन mrफिरवणे mrदोन mrतास mr58·4 mrमिलिमिटर mrपावस mrनोंद',13),
('mrविजेत mrसंघ mrपुढिल mr99 mrमहिन mrविभागिय mrस्पर्ध mrखेळणे mrआह mrअश mrमाहित mrप्रशिक्षक mrप्र mrविनय mrगोडसेकर mrयांन mrदेणे mrशाळ mrमैदान mrनसणे mrय mrमुलगी mrनदिकाठ mrवाळू mrसराव mrकरणे mrदरम्यान mrठराविक mrठेकेदार mrकाम mrमिळणे mrम्हणणे mrनिविद mrअट mrबदलणे mrयेणे mrआरोप mrविरोधी mrसदस्य mrभालचंद्र mrनिकुंभ mrतुझ mrआजोब mrलावणे mrझाड mrर mrह mrआजी mrहसणे',14),
('enneelgaon enturn enit enold enrailway enshed eninto ena ennight enlibrari enopen enfree enin endisus enon enmonday engive en300 enstudent enplace ento enstudi enafter endark enthe enwill enstay enfrom en6 enp enm en2 eneveri enday enuntil ennow encrowd enhome enread enunder enlamp enof enbus enstation enrepair encost enrs en42 enlakh ensaid enmunicip encommission endr enkavita enranad enresid engave enmore enthan en9000 enbook enretir enteacher entake enhelp enwith entheir enlesson eni encan enfinal enwithout enwake enmy enwhole enfamili enimran entamboli enwho enis enprepar enfor ennurs enexamin enhe enhas enalreadi endesk enmonth enhowev enmani enparent ensay enthat enunlit enroad enkeep endaughter enaway encouncil endecid enlight enand enrun enlate enby enmarch enstationmast enk enmenon enlibrarian enasha enlobo enwere enalso enpresent enat',15);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence ("name", "seq") VALUES
('django_migrations',50),
('django_admin_log',1),
('django_content_type',33),
('auth_permission',132),
('auth_group',0),
('auth_user',1),
('summarizer_article',16),
('summarizer_collection',2),
('summarizer_profile',1),
('summarizer_batchrow',14),
('summarizer_storedbrief',2),
('summarizer_draft',5),
('summarizer_lastslot',1),
('summarizer_story',1),
('summarizer_referencesummary',11),
('summarizer_revision',16),
('summarizer_desk',2),
('summarizer_slot',6),
('summarizer_desk_members',1),
('summarizer_apitoken',1),
('summarizer_event',22),
('summarizer_bulletin',1),
('summarizer_edition',1),
('summarizer_question',1),
('summarizer_article_made_from',2),
('summarizer_upload',3),
('summarizer_uploadpart',3),
('summarizer_batch',5),
('summarizer_trial',1),
('summarizer_judgement',1),
('summarizer_pendingerasure',1);
