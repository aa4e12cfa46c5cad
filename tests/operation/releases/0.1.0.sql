CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE INDEX "axes_accessattempt_user_agent_ad89678b" ON "axes_accessattempt" ("user_agent");
CREATE INDEX "axes_accessattempt_ip_address_10922d9c" ON "axes_accessattempt" ("ip_address");
CREATE INDEX "axes_accessattempt_username_3f2d4ca0" ON "axes_accessattempt" ("username");
CREATE UNIQUE INDEX "axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq" ON "axes_accessattempt" ("username", "ip_address", "user_agent");
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE INDEX "axes_accessfailurelog_user_agent_ea145dda" ON "axes_accessfailurelog" ("user_agent");
CREATE INDEX "axes_accessfailurelog_ip_address_2e9f5a7f" ON "axes_accessfailurelog" ("ip_address");
CREATE INDEX "axes_accessfailurelog_username_a8b7e8a4" ON "axes_accessfailurelog" ("username");
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE INDEX "axes_accesslog_user_agent_0e659004" ON "axes_accesslog" ("user_agent");
CREATE INDEX "axes_accesslog_ip_address_86b417e5" ON "axes_accesslog" ("ip_address");
CREATE INDEX "axes_accesslog_username_df93064b" ON "axes_accesslog" ("username");
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "django_tasks_database_dbtaskresult" ("id" char(32) NOT NULL PRIMARY KEY, "args_kwargs" text NOT NULL CHECK ((JSON_VALID("args_kwargs") OR "args_kwargs" IS NULL)), "priority" integer NOT NULL, "task_path" text NOT NULL, "queue_name" varchar(32) NOT NULL, "backend_name" varchar(32) NOT NULL, "run_after" datetime NOT NULL, "enqueued_at" datetime NOT NULL, "finished_at" datetime NULL, "started_at" datetime NULL, "return_value" text NULL CHECK ((JSON_VALID("return_value") OR "return_value" IS NULL)), "exception_class_path" text NOT NULL, "traceback" text NOT NULL, "worker_ids" text NOT NULL CHECK ((JSON_VALID("worker_ids") OR "worker_ids" IS NULL)), "status" varchar(10) NOT NULL, CONSTRAINT "priority_range" CHECK ("priority" BETWEEN -100 AND 100));
CREATE INDEX "django_task_queue_n_99c321_idx" ON "django_tasks_database_dbtaskresult" ("queue_name");
CREATE INDEX "django_task_backend_071754_idx" ON "django_tasks_database_dbtaskresult" ("backend_name");
CREATE INDEX "tasks_db_new_ordering_idx" ON "django_tasks_database_dbtaskresult" ("status", "priority" DESC, "run_after" ASC, "enqueued_at" ASC) WHERE "status" = 'READY';
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE TABLE "summarizer_desk" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL UNIQUE, "index_version" integer unsigned NOT NULL CHECK ("index_version" >= 0));
CREATE TABLE "summarizer_desk_members" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE UNIQUE INDEX "summarizer_desk_members_desk_id_user_id_19efffc6_uniq" ON "summarizer_desk_members" ("desk_id", "user_id");
CREATE INDEX "summarizer_desk_members_desk_id_af1a99c7" ON "summarizer_desk_members" ("desk_id");
CREATE INDEX "summarizer_desk_members_user_id_86a3d8ef" ON "summarizer_desk_members" ("user_id");
CREATE TABLE "summarizer_batch" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "leased_until" datetime NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "error" text NULL, "kind" varchar(12) NOT NULL, "options" text NOT NULL CHECK ((JSON_VALID("options") OR "options" IS NULL)), "editor" varchar(150) NOT NULL, "status" varchar(12) NOT NULL, "done" integer unsigned NOT NULL CHECK ("done" >= 0), "total" integer unsigned NOT NULL CHECK ("total" >= 0), "steps_begun" integer unsigned NOT NULL CHECK ("steps_begun" >= 0), "last_active" datetime NOT NULL, "result" text NULL, "collection_id" bigint NOT NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_article" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "label" varchar(200) NOT NULL, "language" varchar(8) NOT NULL, "kind" varchar(8) NOT NULL, "status" varchar(8) NOT NULL, "keywords" text NOT NULL, "binned" datetime NULL, "source_id" varchar(200) NOT NULL, "reference_sentences" integer unsigned NULL CHECK ("reference_sentences" >= 0), "fingerprint" varchar(64) NOT NULL, "collection_id" bigint NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE INDEX "summarizer_batch_status_70346245" ON "summarizer_batch" ("status");
CREATE INDEX "summarizer_batch_collection_id_5983e775" ON "summarizer_batch" ("collection_id");
CREATE INDEX "summarizer_batch_desk_id_11eb06ae" ON "summarizer_batch" ("desk_id");
CREATE INDEX "summarizer_article_collection_id_21e23f4c" ON "summarizer_article" ("collection_id");
CREATE INDEX "summarizer_article_desk_id_63a48dd0" ON "summarizer_article" ("desk_id");
CREATE TABLE "summarizer_apitoken" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(100) NOT NULL, "digest" varchar(64) NOT NULL UNIQUE, "last_used" datetime NULL, "requests_that_minute" integer unsigned NOT NULL CHECK ("requests_that_minute" >= 0), "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_event" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "action" varchar(20) NOT NULL, "editor" varchar(150) NOT NULL, "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_draft" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "method" varchar(40) NOT NULL, "unit" varchar(12) NOT NULL, "amount" real NOT NULL, "focus" varchar(200) NOT NULL, "marks" text NOT NULL CHECK ((JSON_VALID("marks") OR "marks" IS NULL)), "earlier_marks" text NOT NULL CHECK ((JSON_VALID("earlier_marks") OR "earlier_marks" IS NULL)), "is_edited" bool NOT NULL, "text" text NOT NULL, "text_source" text NOT NULL, "text_version" integer unsigned NOT NULL CHECK ("text_version" >= 0), "article_id" bigint NOT NULL UNIQUE REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "profile_id" bigint NULL REFERENCES "summarizer_profile" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "text" varchar(500) NOT NULL, "passage" text NOT NULL, "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "text" text NOT NULL, "title" text NOT NULL, "language" varchar(8) NOT NULL, "original" text NOT NULL, "font" varchar(40) NOT NULL, "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_referencesummary" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "author" varchar(200) NOT NULL, "text" text NOT NULL, "spans" text NOT NULL CHECK ((JSON_VALID("spans") OR "spans" IS NULL)), "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NOT NULL REFERENCES "summarizer_revision" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_generatedsummary" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "text" text NOT NULL, "spans" text NOT NULL CHECK ((JSON_VALID("spans") OR "spans" IS NULL)), "is_edited" bool NOT NULL, "method" varchar(40) NOT NULL, "profile_name" varchar(200) NOT NULL, "unit" varchar(12) NOT NULL, "amount" real NOT NULL, "analyser_version" integer unsigned NOT NULL CHECK ("analyser_version" >= 0), "occasion" varchar(12) NOT NULL, "editor" varchar(150) NOT NULL, "article_id" bigint NOT NULL REFERENCES "summarizer_article" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NOT NULL REFERENCES "summarizer_revision" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_upload" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(255) NOT NULL, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_uploadpart" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "data" BLOB NOT NULL, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "upload_id" bigint NOT NULL REFERENCES "summarizer_upload" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_collection" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(200) NOT NULL, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_collection_of_a_name" UNIQUE ("desk_id", "name"));
CREATE INDEX "summarizer_apitoken_user_id_f34f385e" ON "summarizer_apitoken" ("user_id");
CREATE INDEX "summarizer_apitoken_desk_id_45d94760" ON "summarizer_apitoken" ("desk_id");
CREATE INDEX "summarizer_event_article_id_150e680d" ON "summarizer_event" ("article_id");
CREATE INDEX "summarizer_event_desk_id_b7b01955" ON "summarizer_event" ("desk_id");
CREATE INDEX "summarizer_draft_desk_id_3f5fe442" ON "summarizer_draft" ("desk_id");
CREATE INDEX "summarizer_draft_profile_id_feefe738" ON "summarizer_draft" ("profile_id");
CREATE INDEX "summarizer_question_article_id_f46c5270" ON "summarizer_question" ("article_id");
CREATE INDEX "summarizer_question_desk_id_de09d477" ON "summarizer_question" ("desk_id");
CREATE INDEX "summarizer_revision_article_id_eecbbda7" ON "summarizer_revision" ("article_id");
CREATE INDEX "summarizer_revision_desk_id_a50fe86d" ON "summarizer_revision" ("desk_id");
CREATE INDEX "summarizer_referencesummary_article_id_df8e7464" ON "summarizer_referencesummary" ("article_id");
CREATE INDEX "summarizer_referencesummary_desk_id_78c6919f" ON "summarizer_referencesummary" ("desk_id");
CREATE INDEX "summarizer_referencesummary_revision_id_54ae9445" ON "summarizer_referencesummary" ("revision_id");
CREATE INDEX "summarizer_generatedsummary_article_id_d4ea2edc" ON "summarizer_generatedsummary" ("article_id");
CREATE INDEX "summarizer_generatedsummary_desk_id_af7aad20" ON "summarizer_generatedsummary" ("desk_id");
CREATE INDEX "summarizer_generatedsummary_revision_id_55fc0b3e" ON "summarizer_generatedsummary" ("revision_id");
CREATE INDEX "summarizer_upload_desk_id_4042c22c" ON "summarizer_upload" ("desk_id");
CREATE INDEX "summarizer_uploadpart_desk_id_d570238a" ON "summarizer_uploadpart" ("desk_id");
CREATE INDEX "summarizer_uploadpart_upload_id_84a56e0e" ON "summarizer_uploadpart" ("upload_id");
CREATE INDEX "summarizer_collection_desk_id_29d8bec5" ON "summarizer_collection" ("desk_id");
CREATE INDEX "summarizer__fingerp_ddf09a_idx" ON "summarizer_article" ("fingerprint");
CREATE INDEX "summarizer__desk_id_55d0b6_idx" ON "summarizer_article" ("desk_id", "language", "id" DESC);
CREATE INDEX "summarizer__desk_id_1a8a2f_idx" ON "summarizer_article" ("desk_id", "status", "id" DESC);
CREATE INDEX "articles_by_both_filters" ON "summarizer_article" ("desk_id", "language", "status", "id" DESC);
CREATE INDEX "articles_of_a_collection" ON "summarizer_article" ("desk_id", "collection_id", "id" DESC);
CREATE INDEX "summarizer__desk_id_d3d045_idx" ON "summarizer_article" ("desk_id", "created");
CREATE INDEX "articles_in_the_bin" ON "summarizer_article" ("desk_id", "id" DESC) WHERE "binned" IS NOT NULL;
CREATE UNIQUE INDEX "no_copies_in_a_collection" ON "summarizer_article" ("collection_id", "fingerprint") WHERE NOT ("fingerprint" = '');
CREATE TABLE "summarizer_profile" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(200) NOT NULL, "model" BLOB NOT NULL, "analyser_version" integer unsigned NOT NULL CHECK ("analyser_version" >= 0), "results" text NOT NULL CHECK ((JSON_VALID("results") OR "results" IS NULL)), "in_use" bool NOT NULL, "collection_id" bigint NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_profile_of_a_name" UNIQUE ("desk_id", "name"));
CREATE INDEX "summarizer_profile_collection_id_0ba8979a" ON "summarizer_profile" ("collection_id");
CREATE INDEX "summarizer_profile_desk_id_300a536e" ON "summarizer_profile" ("desk_id");
CREATE UNIQUE INDEX "one_profile_in_use" ON "summarizer_profile" ("desk_id") WHERE "in_use";
CREATE TABLE "summarizer_batchrow" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "leased_until" datetime NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "error" text NULL, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "is_finished" bool NOT NULL, "result" text NULL, "batch_id" bigint NOT NULL REFERENCES "summarizer_batch" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NULL REFERENCES "summarizer_revision" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_row_of_a_number" UNIQUE ("batch_id", "number"));
CREATE INDEX "summarizer_batchrow_batch_id_4171ade3" ON "summarizer_batchrow" ("batch_id");
CREATE INDEX "summarizer_batchrow_desk_id_81980645" ON "summarizer_batchrow" ("desk_id");
CREATE INDEX "summarizer_batchrow_revision_id_ab4856b9" ON "summarizer_batchrow" ("revision_id");
CREATE INDEX "rows_to_do" ON "summarizer_batchrow" ("batch_id", "number") WHERE NOT "is_finished";
CREATE VIRTUAL TABLE summarizer_search USING fts5(terms, tokenize='ascii', detail=none);
INSERT INTO django_migrations ("id", "app", "name", "applied") VALUES
(1,'contenttypes','0001_initial','2027-01-02 08:53:12.326781'),
(2,'auth','0001_initial','2027-01-02 08:53:12.339664'),
(3,'admin','0001_initial','2027-01-02 08:53:12.347492'),
(4,'admin','0002_logentry_remove_auto_add','2027-01-02 08:53:12.355192'),
(5,'admin','0003_logentry_add_action_flag_choices','2027-01-02 08:53:12.365413'),
(6,'contenttypes','0002_remove_content_type_name','2027-01-02 08:53:12.379653'),
(7,'auth','0002_alter_permission_name_max_length','2027-01-02 08:53:12.387469'),
(8,'auth','0003_alter_user_email_max_length','2027-01-02 08:53:12.395027'),
(9,'auth','0004_alter_user_username_opts','2027-01-02 08:53:12.400457'),
(10,'auth','0005_alter_user_last_login_null','2027-01-02 08:53:12.409089'),
(11,'auth','0006_require_contenttypes_0002','2027-01-02 08:53:12.410150'),
(12,'auth','0007_alter_validators_add_error_messages','2027-01-02 08:53:12.454973'),
(13,'auth','0008_alter_user_username_max_length','2027-01-02 08:53:12.462916'),
(14,'auth','0009_alter_user_last_name_max_length','2027-01-02 08:53:12.470405'),
(15,'auth','0010_alter_group_name_max_length','2027-01-02 08:53:12.480082'),
(16,'auth','0011_update_proxy_permissions','2027-01-02 08:53:12.489141'),
(17,'auth','0012_alter_user_first_name_max_length','2027-01-02 08:53:12.496409'),
(18,'axes','0001_initial','2027-01-02 08:53:12.499889'),
(19,'axes','0002_auto_20151217_2044','2027-01-02 08:53:12.529099'),
(20,'axes','0003_auto_20160322_0929','2027-01-02 08:53:12.538709'),
(21,'axes','0004_auto_20181024_1538','2027-01-02 08:53:12.547533'),
(22,'axes','0005_remove_accessattempt_trusted','2027-01-02 08:53:12.552206'),
(23,'axes','0006_remove_accesslog_trusted','2027-01-02 08:53:12.556461'),
(24,'axes','0007_alter_accessattempt_unique_together','2027-01-02 08:53:12.565459'),
(25,'axes','0008_accessfailurelog','2027-01-02 08:53:12.568547'),
(26,'axes','0009_add_session_hash','2027-01-02 08:53:12.572573'),
(27,'axes','0010_accessattemptexpiration','2027-01-02 08:53:12.575366'),
(28,'django_tasks_database','0001_initial','2027-01-02 08:53:12.577388'),
(29,'django_tasks_database','0002_alter_dbtaskresult_options','2027-01-02 08:53:12.579167'),
(30,'django_tasks_database','0003_dbtaskresult_enqueued_at_dbtaskresult_finished_at','2027-01-02 08:53:12.584553'),
(31,'django_tasks_database','0004_dbtaskresult_started_at','2027-01-02 08:53:12.586892'),
(32,'django_tasks_database','0005_alter_dbtaskresult_priority_and_more','2027-01-02 08:53:12.594611'),
(33,'django_tasks_database','0006_alter_dbtaskresult_args_kwargs_and_more','2027-01-02 08:53:12.606439'),
(34,'django_tasks_database','0007_add_separate_results_fields','2027-01-02 08:53:12.610444'),
(35,'django_tasks_database','0008_separate_results_field','2027-01-02 08:53:12.620574'),
(36,'django_tasks_database','0009_remove_results_field','2027-01-02 08:53:12.624578'),
(37,'django_tasks_database','0010_alter_dbtaskresult_status','2027-01-02 08:53:12.629674'),
(38,'django_tasks_database','0011_rename_complete_status','2027-01-02 08:53:12.638954'),
(39,'django_tasks_database','0012_add_separate_exception_fields','2027-01-02 08:53:12.648401'),
(40,'django_tasks_database','0013_separate_exception_fields','2027-01-02 08:53:12.658053'),
(41,'django_tasks_database','0014_remove_dbtaskresult_exception_data','2027-01-02 08:53:12.664958'),
(42,'django_tasks_database','0015_correctly_order_run_after','2027-01-02 08:53:12.667522'),
(43,'django_tasks_database','0016_remove_dbtaskresult_django_task_new_ordering_idx_and_more','2027-01-02 08:53:12.701653'),
(44,'django_tasks_database','0017_dbtaskresult_metadata','2027-01-02 08:53:12.710358'),
(45,'django_tasks_database','0018_rename_succeeded_status','2027-01-02 08:53:12.731995'),
(46,'django_tasks_database','0019_rename_django_task_new_ordering_idx_tasks_db_new_ordering_idx_and_more','2027-01-02 08:53:12.760005'),
(47,'django_tasks_database','0020_update_db_task_result_ordering','2027-01-02 08:53:12.767168'),
(48,'django_tasks_database','0021_conditional_partial_index_ordering','2027-01-02 08:53:12.773323'),
(49,'sessions','0001_initial','2027-01-02 08:53:12.777642'),
(50,'summarizer','0001_initial','2027-01-02 08:53:13.238586'),
(51,'summarizer','0002_search_index','2027-01-02 08:53:13.272376');
INSERT INTO django_admin_log ("id", "object_id", "object_repr", "action_flag", "change_message", "content_type_id", "user_id", "action_time") VALUES
(1,'1','ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ',2,'',5,1,'2027-01-02 08:53:13.724109');
INSERT INTO django_content_type ("id", "app_label", "model") VALUES
(1,'admin','logentry'),
(2,'auth','permission'),
(3,'auth','group'),
(4,'auth','user'),
(5,'summarizer','article'),
(6,'summarizer','collection'),
(7,'summarizer','searchentry'),
(8,'summarizer','desk'),
(9,'summarizer','batch'),
(10,'summarizer','apitoken'),
(11,'summarizer','event'),
(12,'summarizer','profile'),
(13,'summarizer','draft'),
(14,'summarizer','question'),
(15,'summarizer','revision'),
(16,'summarizer','referencesummary'),
(17,'summarizer','generatedsummary'),
(18,'summarizer','batchrow'),
(19,'summarizer','upload'),
(20,'summarizer','uploadpart'),
(21,'contenttypes','contenttype'),
(22,'sessions','session'),
(23,'axes','accessattempt'),
(24,'axes','accesslog'),
(25,'axes','accessfailurelog'),
(26,'axes','accessattemptexpiration'),
(27,'django_tasks_database','dbtaskresult');
INSERT INTO auth_user ("id", "password", "last_login", "is_superuser", "username", "last_name", "email", "is_staff", "is_active", "date_joined", "first_name") VALUES
(1,'pbkdf2_sha256$1000000$XqxnoUnxDTZbvpWsmfJR51$S8Fsl6CRCzN05J4H7UF7PLFKiJp2QzOMVzM2zDXoJTg=','2027-01-02 08:53:13.652084',1,'owner','','',1,1,'2027-01-02 08:53:13.337840','');
INSERT INTO summarizer_desk ("id", "name", "index_version") VALUES
(1,'Newsroom',1),
(2,'Sport',0);
INSERT INTO summarizer_desk_members ("id", "desk_id", "user_id") VALUES
(1,1,1);
INSERT INTO summarizer_batch ("id", "created", "leased_until", "attempts", "error", "kind", "options", "editor", "status", "done", "total", "steps_begun", "last_active", "result", "collection_id", "desk_id") VALUES
(1,'2027-01-02 08:53:13.777853','2027-01-02 08:53:28.782589',1,NULL,'import','{"upload": 1, "columns": null}','owner','done',11,11,0,'2027-01-02 08:53:13.919015','{"added": 10, "bad": 1, "references": 10}',1,1),
(2,'2027-01-02 08:53:13.926934','2027-01-02 08:53:28.930888',1,NULL,'train','{"name": "House style"}','owner','done',20,20,0,'2027-01-02 08:53:13.926968',NULL,1,1),
(3,'2027-01-02 08:53:14.317474','2027-01-02 08:53:29.321349',1,NULL,'import','{"upload": 2, "columns": null}','owner','done',1,1,0,'2027-01-02 08:53:14.332202','{"added": 1, "references": 1}',2,1),
(4,'2027-01-02 08:53:14.341975','2027-01-02 08:53:29.701105',1,NULL,'evaluate','{"stemmed": false}','owner','done',1,1,0,'2027-01-02 08:53:14.698964','{"articles": 1, "lines": [{"language": "mr", "kind": "news", "length": "10%", "method": "learned", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "weighted", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "textrank", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "textrank-cosine", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "keyphrase", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.72111, "jaccard": 0.52, "euclidean": 0.74685, "rouge1": 0.68, "rouge2": 0.66667, "rougeL": 0.68, "rougeLsum": 0.68}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "position", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "10%", "method": "lead", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "learned", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "weighted", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "textrank", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "textrank-cosine", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "keyphrase", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.72111, "jaccard": 0.52, "euclidean": 0.74685, "rouge1": 0.68, "rouge2": 0.66667, "rougeL": 0.68, "rougeLsum": 0.68}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "position", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "30%", "method": "lead", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 0.5, "f1": 0.66667, "cosine": 0.69282, "jaccard": 0.48, "euclidean": 0.78381, "rouge1": 0.65306, "rouge2": 0.6383, "rougeL": 0.65306, "rougeLsum": 0.65306}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "learned", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "weighted", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 1.0, "f1": 1.0, "cosine": 1.0, "jaccard": 1.0, "euclidean": 0.0, "rouge1": 1.0, "rouge2": 1.0, "rougeL": 1.0, "rougeLsum": 1.0}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "textrank", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "textrank-cosine", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "keyphrase", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 1.0, "f1": 1.0, "cosine": 1.0, "jaccard": 1.0, "euclidean": 0.0, "rouge1": 1.0, "rouge2": 1.0, "rougeL": 1.0, "rougeLsum": 1.0}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "position", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "50%", "method": "lead", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "learned", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "weighted", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 1.0, "f1": 1.0, "cosine": 1.0, "jaccard": 1.0, "euclidean": 0.0, "rouge1": 1.0, "rouge2": 1.0, "rougeL": 1.0, "rougeLsum": 1.0}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "textrank", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "textrank-cosine", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "keyphrase", "articles": 1, "extractive": 1, "means": {"precision": 1.0, "recall": 1.0, "f1": 1.0, "cosine": 1.0, "jaccard": 1.0, "euclidean": 0.0, "rouge1": 1.0, "rouge2": 1.0, "rougeL": 1.0, "rougeLsum": 1.0}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "position", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}, {"language": "mr", "kind": "news", "length": "reference", "method": "lead", "articles": 1, "extractive": 1, "means": {"precision": 0.5, "recall": 0.5, "f1": 0.5, "cosine": 0.56569, "jaccard": 0.3871, "euclidean": 0.932, "rouge1": 0.55172, "rouge2": 0.53571, "rougeL": 0.55172, "rougeLsum": 0.55172}, "against_lead": {}}], "method": "learned", "worst": [{"id": "12", "label": "\u0935\u093f\u091c\u0947\u0924\u093e \u0938\u0902\u0918 \u092a\u0941\u0922\u0940\u0932 99", "language": "mr", "score": 0.55172, "lead": 0.55172}]}',2,1),
(5,'2027-01-02 08:53:14.711098','2027-01-02 08:53:14.711105',0,NULL,'summarize','{"unit": "ratio", "amount": 0.3, "method": "learned", "profile": null, "focus": ""}','owner','running',0,1,0,'2027-01-02 08:53:14.711137',NULL,2,1);
INSERT INTO summarizer_article ("id", "created", "label", "language", "kind", "status", "keywords", "binned", "source_id", "reference_sentences", "fingerprint", "collection_id", "desk_id") VALUES
(1,'2027-01-02 08:53:13.685538','ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ','pa','news','approved','',NULL,'',NULL,'',NULL,1),
(2,'2027-01-02 08:53:13.897799','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ 0','pa','news','draft','',NULL,'0',NULL,'2d0f40ddb179637d8a5f492d3d4cc53293a677e2b7b299fce65c5f2bd6e98ccd',1,1),
(3,'2027-01-02 08:53:13.900402','विशेष म्हणजे, योजनेचे 1','mr','news','draft','',NULL,'1',NULL,'936c061c08a97681eaaa9bc486e1041f46f66aacf4407f5fc5249bc5ec4dbeca',1,1),
(4,'2027-01-02 08:53:13.901558','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ 2','pa','news','draft','',NULL,'2',NULL,'17f72c0162ac0cc2d7b732864f9f229a48947f19e4138a0b23205e8dee7ade0d',1,1),
(5,'2027-01-02 08:53:13.902959','बैठकीला सभापती सुलोचना 3','mr','news','draft','',NULL,'3',NULL,'aff7b605ecd91208a04ec949d6acd7d51d0a02778c9bcb9aa693159823384e02',1,1),
(6,'2027-01-02 08:53:13.904111','ਕੁੱਲ ਮਿਲਾ ਕੇ 4','pa','news','draft','',NULL,'4',NULL,'4c1368adb37b5db818666dbcb9c02b43d75a60e079d650c39182bf1b5561c1b1',1,1),
(7,'2027-01-02 08:53:13.905108','दुसऱ्या दिवशी लाकडाचा 5','mr','news','draft','',NULL,'5',NULL,'8882a71d28f062191b31c803c74de5bdfd74f0f57658f392ed89a7357fdc64c7',1,1),
(8,'2027-01-02 08:53:13.906180','“ਸਰਦਾਰ ਜੀ, ਕਿਹੜੇ 6','pa','news','draft','',NULL,'6',NULL,'010ce7ab6472f30f982f186757a62fd5af158eecb219414095def3681bebe124',1,1),
(9,'2027-01-02 08:53:13.907453','हेक्टरी रु. ५० 7','mr','news','draft','',NULL,'7',NULL,'6d88a0a1db1c877f2ce0db51fb79254e12cba15493498aa54eedb311e44ec1d5',1,1),
(10,'2027-01-02 08:53:13.908487','ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ 8','pa','news','draft','',NULL,'8',NULL,'8278b7e4e3f88173065ecb88a43850aa93a8d0eb443a6edb8917e9c06019f3c1',1,1),
(11,'2027-01-02 08:53:13.909588','जीर्ण झालेली पुस्तके 9','mr','news','draft','',NULL,'9',NULL,'5a1a326eaea911eef5f48d68161fa7461a1bf1f6f4cc097978fed9766a3972dc',1,1),
(12,'2027-01-02 08:53:14.327588','विजेता संघ पुढील 99','mr','news','draft','',NULL,'99',NULL,'8fc9a3b3b2178d45b23a26ab836618bc3162ff8cc315b64b8659b6f16f94caf4',2,1),
(13,'2027-01-02 08:53:14.724272','Neelgaon turns its old railway shed into a night library','en','news','draft','','2027-01-02 08:53:14.728663','',NULL,'',NULL,2);
INSERT INTO summarizer_apitoken ("id", "created", "name", "digest", "last_used", "requests_that_minute", "user_id", "desk_id") VALUES
(1,'2027-01-02 08:53:13.643179','CMS','706934c78227eef3d1603b8b0a76e081d7df825ea6cd128776116a80db8454c0',NULL,0,1,1);
INSERT INTO summarizer_event ("id", "created", "action", "editor", "article_id", "desk_id") VALUES
(1,'2027-01-02 08:53:13.689485','added','owner',1,1),
(2,'2027-01-02 08:53:13.693884','tuned','owner',1,1),
(3,'2027-01-02 08:53:13.700289','marked','owner',1,1),
(4,'2027-01-02 08:53:13.704762','wrote','owner',1,1),
(5,'2027-01-02 08:53:13.721398','approved','owner',1,1),
(6,'2027-01-02 08:53:13.914887','added','owner',2,1),
(7,'2027-01-02 08:53:13.914914','added','owner',3,1),
(8,'2027-01-02 08:53:13.914930','added','owner',4,1),
(9,'2027-01-02 08:53:13.914944','added','owner',5,1),
(10,'2027-01-02 08:53:13.914959','added','owner',6,1),
(11,'2027-01-02 08:53:13.914972','added','owner',7,1),
(12,'2027-01-02 08:53:13.914985','added','owner',8,1),
(13,'2027-01-02 08:53:13.914999','added','owner',9,1),
(14,'2027-01-02 08:53:13.915013','added','owner',10,1),
(15,'2027-01-02 08:53:13.915025','added','owner',11,1),
(16,'2027-01-02 08:53:14.330236','added','owner',12,1),
(17,'2027-01-02 08:53:14.727161','added','owner',13,2),
(18,'2027-01-02 08:53:14.729193','binned','owner',13,2);
INSERT INTO summarizer_draft ("id", "created", "method", "unit", "amount", "focus", "marks", "earlier_marks", "is_edited", "text", "text_source", "text_version", "article_id", "desk_id", "profile_id") VALUES
(1,'2027-01-02 08:53:13.688412','learned','sentences',4.0,'','{"kept": [[1546, 1657]]}','[{}]',1,'ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਹੋਈ।','',1,1,1,NULL),
(2,'2027-01-02 08:53:14.726311','learned','ratio',0.3,'','{}','[]',0,'','',0,13,2,NULL);
INSERT INTO summarizer_question ("id", "created", "text", "passage", "article_id", "desk_id") VALUES
(1,'2027-01-02 08:53:13.722691','ਕਦੋਂ?','1 ਮਈ',1,1);
INSERT INTO summarizer_revision ("id", "created", "text", "title", "language", "original", "font", "article_id", "desk_id") VALUES
(1,'2027-01-02 08:53:13.684808','ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ

ਪੱਤਰ ਪ੍ਰੇਰਕ

ਸੰਗਰੂਰ, 14 ਮਾਰਚ: ਪੰਜਾਬ ਸਰਕਾਰ ਨੇ ਜ਼ਿਲ੍ਹੇ ਦੇ 64 ਪਿੰਡਾਂ ਦੇ ਖੇਤਾਂ ਤੱਕ ਨਹਿਰੀ ਪਾਣੀ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਰੁਪਏ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਕਰ ਦਿੱਤੀ ਹੈ। ਯੋਜਨਾ ਤਹਿਤ ਪੁਰਾਣੇ ਰਜਬਾਹੇ ਪੱਕੇ ਕੀਤੇ ਜਾਣਗੇ ਅਤੇ 210 ਕਿਲੋਮੀਟਰ ਲੰਮੀਆਂ ਜ਼ਮੀਨਦੋਜ਼ ਪਾਈਪਾਂ ਪਾਈਆਂ ਜਾਣਗੀਆਂ। ਇਹ ਐਲਾਨ ਡਿਪਟੀ ਕਮਿਸ਼ਨਰ ਡਾ. ਨਵਰੀਤ ਕੌਰ ਸੇਖੋਂ ਨੇ ਅੱਜ ਇੱਥੇ ਕਿਸਾਨਾਂ ਨਾਲ ਮੀਟਿੰਗ ਦੌਰਾਨ ਕੀਤਾ।

ਸਿੰਜਾਈ ਵਿਭਾਗ ਦੇ ਸਰਵੇਖਣ ਮੁਤਾਬਕ ਇਨ੍ਹਾਂ ਪਿੰਡਾਂ ਦੇ ਸਿਰਫ਼ 46.5% ਰਕਬੇ ਨੂੰ ਹੀ ਨਹਿਰੀ ਪਾਣੀ ਲੱਗਦਾ ਹੈ। ਬਾਕੀ ਖੇਤ ਟਿਊਬਵੈੱਲਾਂ ਦੇ ਸਹਾਰੇ ਹਨ। ਜ਼ਿਕਰਯੋਗ ਹੈ ਕਿ ਇਲਾਕੇ ਵਿੱਚ ਧਰਤੀ ਹੇਠਲਾ ਪਾਣੀ ਹਰ ਸਾਲ ਔਸਤਨ 1.2 ਮੀਟਰ ਡੂੰਘਾ ਹੋ ਰਿਹਾ ਹੈ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ।

ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।” ਉਨ੍ਹਾਂ ਦੱਸਿਆ ਕਿ ਪਹਿਲੇ ਪੜਾਅ ਦਾ ਕੰਮ ਕਣਕ ਦੀ ਵਾਢੀ ਮਗਰੋਂ 1 ਮਈ ਨੂੰ ਸ਼ੁਰੂ ਹੋਵੇਗਾ। ਪੂਰੀ ਯੋਜਨਾ 18 ਮਹੀਨਿਆਂ ਵਿੱਚ ਮੁਕੰਮਲ ਕਰਨ ਦਾ ਟੀਚਾ ਹੈ ਅਤੇ ਕਿਸਾਨਾਂ ਤੋਂ ਕੋਈ ਖ਼ਰਚਾ ਨਹੀਂ ਲਿਆ ਜਾਵੇਗਾ।

ਮੀਟਿੰਗ ਵਿੱਚ ਕਿਸਾਨ ਆਗੂ ਸ. ਗੁਰਮੇਲ ਸਿੰਘ ਧਾਲੀਵਾਲ ਨੇ ਦੋਸ਼ ਲਾਇਆ ਕਿ ਪਿਛਲੇ ਸਾਲ ਰਜਬਾਹਿਆਂ ਦੀ ਮੁਰੰਮਤ ਵਿੱਚ ਘਟੀਆ ਸਮੱਗਰੀ ਵਰਤੀ ਗਈ ਸੀ। ਕਾਰਜਕਾਰੀ ਇੰਜੀਨੀਅਰ ਆਰ. ਕੇ. ਬਾਂਸਲ ਨੇ ਦੋਸ਼ਾਂ ਨੂੰ ਬੇਬੁਨਿਆਦ ਦੱਸਦਿਆਂ ਕਿਹਾ ਕਿ ਸਮੱਗਰੀ ਦੇ ਸਾਰੇ ਨਮੂਨੇ ਜਾਂਚ ਵਿੱਚ ਸਹੀ ਨਿਕਲੇ ਸਨ। ਫਿਰ ਵੀ ਪ੍ਰਸ਼ਾਸਨ ਨੇ ਨਵੇਂ ਕੰਮ ਦੀ ਨਿਗਰਾਨੀ ਲਈ ਹਰ ਪਿੰਡ ਵਿੱਚ ਪੰਜ ਮੈਂਬਰੀ ਕਮੇਟੀ ਬਣਾਉਣ ਦਾ ਫ਼ੈਸਲਾ ਕੀਤਾ ਹੈ।

ਖੇਤੀ ਮਾਹਿਰ ਪ੍ਰੋ. ਹਰਲੀਨ ਕੌਰ ਗਰੇਵਾਲ ਅਨੁਸਾਰ ਨਹਿਰੀ ਪਾਣੀ ਮਿਲਣ ਨਾਲ ਕਰੀਬ 9,000 ਟਿਊਬਵੈੱਲਾਂ ਦੀ ਵਰਤੋਂ ਅੱਧੀ ਰਹਿ ਜਾਵੇਗੀ। ਇਸ ਨਾਲ ਬਿਜਲੀ ਦੀ ਵੀ ਬੱਚਤ ਹੋਵੇਗੀ। ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ ਝੋਨੇ ਦੀ ਥਾਂ ਮੱਕੀ ਅਤੇ ਦਾਲਾਂ ਬੀਜਣ ਦੀ ਸਲਾਹ ਦਿੱਤੀ। ਕੁੱਲ ਮਿਲਾ ਕੇ ਯੋਜਨਾ ਨਾਲ 22 ਹਜ਼ਾਰ ਕਿਸਾਨ ਪਰਿਵਾਰਾਂ ਨੂੰ ਲਾਭ ਮਿਲਣ ਦੀ ਆਸ ਹੈ।

ਇਸ ਮੌਕੇ ਸਰਪੰਚ ਜਸਵੀਰ ਕੌਰ, ਨੰਬਰਦਾਰ ਬਲਦੇਵ ਸਿੰਘ, ਮਾਸਟਰ ਸੁਰਿੰਦਰ ਕੁਮਾਰ, ਅਮਰੀਕ ਸਿੰਘ ਚਹਿਲ ਅਤੇ ਮੁਹੰਮਦ ਸਲੀਮ ਆਦਿ ਹਾਜ਼ਰ ਸਨ।
','','pa','','',1,1),
(2,'2027-01-02 08:53:13.897037','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ ਤੋਂ ਦਸ ਫੁੱਟ ਹਟ ਕੇ ਬਣੀ, ਤੇ ਕਾਰ ਅੱਜ ਵੀ ਉਸੇ ਦੀ ਛਾਂ ਹੇਠ ਖੜ੍ਹਦੀ ਹੈ। ਕੋਚ ਰਜਨੀ ਸ਼ਰਮਾ ਨੇ ਕਿਹਾ, “ਸਾਡੀਆਂ ਕੁੜੀਆਂ ਨੇ ਸਾਰਾ ਸਿਆਲ ਕੱਚੇ ਮੈਦਾਨ ਵਿੱਚ ਅਭਿਆਸ ਕੀਤਾ ਹੈ।” ਉਸ ਦੀਆਂ ਅੱਖਾਂ ਭਰ ਆਈਆਂ। ਟੀਮ ਦੀਆਂ ਚਾਰ ਖਿਡਾਰਨਾਂ ਕੌਮੀ ਕੈਂਪ ਲਈ ਚੁਣੀਆਂ ਗਈਆਂ ਹਨ।','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ 0','pa','','',2,1),
(3,'2027-01-02 08:53:13.899881','विशेष म्हणजे, योजनेचे सर्व पंप सौरऊर्जेवर चालणार असल्याने विजेच्या खर्चात ३७.५ टक्के बचत होईल. आजीची ही धडपड पाहून त्याला नवल वाटले. पत्रात एकच ओळ होती. सकाळी धोंडिबा रिकाम्या हाताने परत गेला.','विशेष म्हणजे, योजनेचे 1','mr','','',3,1),
(4,'2027-01-02 08:53:13.901085','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ ਤੋਂ ਦਸ ਫੁੱਟ ਹਟ ਕੇ ਬਣੀ, ਤੇ ਕਾਰ ਅੱਜ ਵੀ ਉਸੇ ਦੀ ਛਾਂ ਹੇਠ ਖੜ੍ਹਦੀ ਹੈ। ਬਾਕੀ ਖੇਤ ਟਿਊਬਵੈੱਲਾਂ ਦੇ ਸਹਾਰੇ ਹਨ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ। ਕਪਤਾਨ ਸਿਮਰਜੀਤ ਕੌਰ ਨੇ ਮੈਚ ਮੁੱਕਣ ਤੋਂ 40 ਸਕਿੰਟ ਪਹਿਲਾਂ ਜੇਤੂ ਗੋਲ ਕੀਤਾ।','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ 2','pa','','',4,1),
(5,'2027-01-02 08:53:13.902404','बैठकीला सभापती सुलोचना वाघचौडे, सरपंच दिनकर भोसकर, प्रा. अनघा तांबवेकर, अॅड. इरफान मुजावर आणि गटविकास अधिकारी केशव ढवळीकर आदी उपस्थित होते. “आजी, फळ न देणाऱ्या झाडाला तू पाणी कशाला घालतेस?” त्याने विचारले. तरीही आजी रोज सकाळी विहिरीवरून कळशी भरून आणायची आणि झाडाला पाणी घालायची. विशेष म्हणजे, योजनेचे सर्व पंप सौरऊर्जेवर चालणार असल्याने विजेच्या खर्चात ३७.५ टक्के बचत होईल.','बैठकीला सभापती सुलोचना 3','mr','','',5,1),
(6,'2027-01-02 08:53:13.903592','ਕੁੱਲ ਮਿਲਾ ਕੇ ਯੋਜਨਾ ਨਾਲ 22 ਹਜ਼ਾਰ ਕਿਸਾਨ ਪਰਿਵਾਰਾਂ ਨੂੰ ਲਾਭ ਮਿਲਣ ਦੀ ਆਸ ਹੈ। ਕਿਸਾਨ ਜਗਸੀਰ ਸਿੰਘ ਨੇ ਦੱਸਿਆ ਕਿ ਉਸ ਨੇ ਅੱਠ ਏਕੜ ਜ਼ਮੀਨ ਠੇਕੇ ਉੱਤੇ ਲੈ ਕੇ ਕਣਕ ਬੀਜੀ ਸੀ। ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।” ਪੁੱਤ ਦੇ ਪਰਦੇਸ ਜਾਣ ਮਗਰੋਂ ਉਹ ਮਰਦੇ ਦਮ ਤੱਕ ਰੋਜ਼ ਇਨ੍ਹਾਂ ਨਿਸ਼ਾਨਾਂ ਉੱਤੇ ਹੱਥ ਫੇਰਦਾ ਰਿਹਾ।','ਕੁੱਲ ਮਿਲਾ ਕੇ 4','pa','','',6,1),
(7,'2027-01-02 08:53:13.904738','दुसऱ्या दिवशी लाकडाचा व्यापारी धोंडिबा दारात आला. काढणीला आलेले घड गळून पडल्याने चौदा गावांतील शेतकरी अडचणीत आले आहेत. तो घाईघाईने खाली उतरला आणि धावतच घरात गेला. मध्यंतराला देवळगावचा संघ सात गुणांनी पिछाडीवर होता.','दुसऱ्या दिवशी लाकडाचा 5','mr','','',7,1),
(8,'2027-01-02 08:53:13.905710','“ਸਰਦਾਰ ਜੀ, ਕਿਹੜੇ ਟਾਹਣੇ ਤੋਂ ਸ਼ੁਰੂ ਕਰੀਏ?” ਮਿਸਤਰੀ ਨੇ ਪੁੱਛਿਆ। ਨਕਸ਼ੇ ਵਿੱਚ ਨਿੰਮ ਵਾਲੀ ਥਾਂ ਕਾਰ ਖੜ੍ਹੀ ਸੀ। ਫਿਰ ਉਸ ਨੇ ਮਿਹਰ ਨੂੰ ਤਣੇ ਨਾਲ ਖੜ੍ਹਾ ਕੀਤਾ ਅਤੇ ਉਸ ਦੇ ਸਿਰ ਉੱਪਰ ਇੱਕ ਨਵਾਂ ਨਿਸ਼ਾਨ ਲਾ ਦਿੱਤਾ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ।','“ਸਰਦਾਰ ਜੀ, ਕਿਹੜੇ 6','pa','','',8,1),
(9,'2027-01-02 08:53:13.906962','हेक्टरी रु. ५० हजार भरपाई द्यावी, अशी मागणी शेतकऱ्यांनी केली आहे. प्रत्येक कुटुंबाला महिन्याला रु. १२० पाणीपट्टी भरावी लागेल. विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली. पावसाळ्यापूर्वी गळके छप्पर दुरुस्त करायला आजीला पैशांची गरज होतीच.','हेक्टरी रु. ५० 7','mr','','',9,1),
(10,'2027-01-02 08:53:13.908048','ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ ਝੋਨੇ ਦੀ ਥਾਂ ਮੱਕੀ ਅਤੇ ਦਾਲਾਂ ਬੀਜਣ ਦੀ ਸਲਾਹ ਦਿੱਤੀ। ਕਪਤਾਨ ਸਿਮਰਜੀਤ ਕੌਰ ਨੇ ਮੈਚ ਮੁੱਕਣ ਤੋਂ 40 ਸਕਿੰਟ ਪਹਿਲਾਂ ਜੇਤੂ ਗੋਲ ਕੀਤਾ। ਕੋਚ ਰਜਨੀ ਸ਼ਰਮਾ ਨੇ ਕਿਹਾ, “ਸਾਡੀਆਂ ਕੁੜੀਆਂ ਨੇ ਸਾਰਾ ਸਿਆਲ ਕੱਚੇ ਮੈਦਾਨ ਵਿੱਚ ਅਭਿਆਸ ਕੀਤਾ ਹੈ।” ਪੂਰੀ ਯੋਜਨਾ 18 ਮਹੀਨਿਆਂ ਵਿੱਚ ਮੁਕੰਮਲ ਕਰਨ ਦਾ ਟੀਚਾ ਹੈ ਅਤੇ ਕਿਸਾਨਾਂ ਤੋਂ ਕੋਈ ਖ਼ਰਚਾ ਨਹੀਂ ਲਿਆ ਜਾਵੇਗਾ।','ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ 8','pa','','',10,1),
(11,'2027-01-02 08:53:13.909163','जीर्ण झालेली पुस्तके आजवर वाचकांच्या हाती देता येत नव्हती, असे ग्रंथपाल डॉ. वसुधा परांडेकर यांनी सांगितले. दुसऱ्या दिवशी लाकडाचा व्यापारी धोंडिबा दारात आला. कर्णधार ऋतुजा काळभैरव हिने शेवटच्या चढाईत तीन गुण मिळवून सामना फिरवला. दोन तासांत ५८.४ मिलिमीटर पावसाची नोंद झाली.','जीर्ण झालेली पुस्तके 9','mr','','',11,1),
(12,'2027-01-02 08:53:14.326906','विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली. शाळेला मैदान नसल्याने या मुली नदीकाठच्या वाळूत सराव करतात. दरम्यान, ठरावीक ठेकेदारालाच काम मिळावे म्हणून निविदेच्या अटी बदलण्यात आल्याचा आरोप विरोधी सदस्य भालचंद्र निकुंभे यांनी केला. “तुझ्या आजोबांनी लावलेलं झाड आहे रे हे,” आजी हसून म्हणाली.','विजेता संघ पुढील 99','mr','','',12,1),
(13,'2027-01-02 08:53:14.723863','Neelgaon turns its old railway shed into a night library

Neelgaon opened a free night library in a disused railway shed on Monday, giving 300 students a place to study after dark. The library will stay open from 6 p.m. to 2 a.m. every day. Until now, students from crowded homes read under the lamps of the bus station.

Repairing the shed cost Rs. 42 lakh, said the municipal commissioner, Dr. Kavita Ranade. Residents gave more than 9,000 books to the library. Retired teachers will take turns to help students with their lessons.

“I can finally study without waking my whole family,” said Imran Tamboli, who is preparing for a nursing examination. He has already booked a desk for the month. However, many parents say that the unlit road to the shed will keep their daughters away.

The council has decided to light the road and run a late bus to the library by March. The stationmaster, P. K. Menon, and the librarian, Asha Lobo, were also present at the opening.
','','en','','',13,2);
INSERT INTO summarizer_referencesummary ("id", "created", "author", "text", "spans", "article_id", "desk_id", "revision_id") VALUES
(1,'2027-01-02 08:53:13.897927','','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ ਤੋਂ ਦਸ ਫੁੱਟ ਹਟ ਕੇ ਬਣੀ, ਤੇ ਕਾਰ ਅੱਜ ਵੀ ਉਸੇ ਦੀ ਛਾਂ ਹੇਠ ਖੜ੍ਹਦੀ ਹੈ। ਉਸ ਦੀਆਂ ਅੱਖਾਂ ਭਰ ਆਈਆਂ।','[[0, 78], [163, 185]]',2,1,2),
(2,'2027-01-02 08:53:13.900464','','विशेष म्हणजे, योजनेचे सर्व पंप सौरऊर्जेवर चालणार असल्याने विजेच्या खर्चात ३७.५ टक्के बचत होईल. पत्रात एकच ओळ होती.','[[0, 94], [133, 152]]',3,1,3),
(3,'2027-01-02 08:53:13.901621','','ਅਖ਼ੀਰ ਕੋਠੀ ਨਿੰਮ ਤੋਂ ਦਸ ਫੁੱਟ ਹਟ ਕੇ ਬਣੀ, ਤੇ ਕਾਰ ਅੱਜ ਵੀ ਉਸੇ ਦੀ ਛਾਂ ਹੇਠ ਖੜ੍ਹਦੀ ਹੈ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ।','[[0, 78], [112, 172]]',4,1,4),
(4,'2027-01-02 08:53:13.902997','','बैठकीला सभापती सुलोचना वाघचौडे, सरपंच दिनकर भोसकर, प्रा. अनघा तांबवेकर, अॅड. इरफान मुजावर आणि गटविकास अधिकारी केशव ढवळीकर आदी उपस्थित होते. तरीही आजी रोज सकाळी विहिरीवरून कळशी भरून आणायची आणि झाडाला पाणी घालायची.','[[0, 139], [206, 278]]',5,1,5),
(5,'2027-01-02 08:53:13.904151','','ਕੁੱਲ ਮਿਲਾ ਕੇ ਯੋਜਨਾ ਨਾਲ 22 ਹਜ਼ਾਰ ਕਿਸਾਨ ਪਰਿਵਾਰਾਂ ਨੂੰ ਲਾਭ ਮਿਲਣ ਦੀ ਆਸ ਹੈ। ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।”','[[0, 69], [148, 259]]',6,1,6),
(6,'2027-01-02 08:53:13.905145','','दुसऱ्या दिवशी लाकडाचा व्यापारी धोंडिबा दारात आला. तो घाईघाईने खाली उतरला आणि धावतच घरात गेला.','[[0, 49], [119, 162]]',7,1,7),
(7,'2027-01-02 08:53:13.906216','','“ਸਰਦਾਰ ਜੀ, ਕਿਹੜੇ ਟਾਹਣੇ ਤੋਂ ਸ਼ੁਰੂ ਕਰੀਏ?” ਮਿਸਤਰੀ ਨੇ ਪੁੱਛਿਆ। ਫਿਰ ਉਸ ਨੇ ਮਿਹਰ ਨੂੰ ਤਣੇ ਨਾਲ ਖੜ੍ਹਾ ਕੀਤਾ ਅਤੇ ਉਸ ਦੇ ਸਿਰ ਉੱਪਰ ਇੱਕ ਨਵਾਂ ਨਿਸ਼ਾਨ ਲਾ ਦਿੱਤਾ।','[[0, 57], [97, 179]]',8,1,8),
(8,'2027-01-02 08:53:13.907514','','हेक्टरी रु. ५० हजार भरपाई द्यावी, अशी मागणी शेतकऱ्यांनी केली आहे. विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली.','[[0, 65], [126, 232]]',9,1,9),
(9,'2027-01-02 08:53:13.908522','','ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ ਝੋਨੇ ਦੀ ਥਾਂ ਮੱਕੀ ਅਤੇ ਦਾਲਾਂ ਬੀਜਣ ਦੀ ਸਲਾਹ ਦਿੱਤੀ। ਕੋਚ ਰਜਨੀ ਸ਼ਰਮਾ ਨੇ ਕਿਹਾ, “ਸਾਡੀਆਂ ਕੁੜੀਆਂ ਨੇ ਸਾਰਾ ਸਿਆਲ ਕੱਚੇ ਮੈਦਾਨ ਵਿੱਚ ਅਭਿਆਸ ਕੀਤਾ ਹੈ।”','[[0, 65], [132, 215]]',10,1,10),
(10,'2027-01-02 08:53:13.909650','','जीर्ण झालेली पुस्तके आजवर वाचकांच्या हाती देता येत नव्हती, असे ग्रंथपाल डॉ. वसुधा परांडेकर यांनी सांगितले. कर्णधार ऋतुजा काळभैरव हिने शेवटच्या चढाईत तीन गुण मिळवून सामना फिरवला.','[[0, 106], [157, 227]]',11,1,11),
(11,'2027-01-02 08:53:14.327672','','विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली. दरम्यान, ठरावीक ठेकेदारालाच काम मिळावे म्हणून निविदेच्या अटी बदलण्यात आल्याचा आरोप विरोधी सदस्य भालचंद्र निकुंभे यांनी केला.','[[0, 106], [166, 290]]',12,1,12);
INSERT INTO summarizer_generatedsummary ("id", "created", "text", "spans", "is_edited", "method", "profile_name", "unit", "amount", "analyser_version", "occasion", "editor", "article_id", "desk_id", "revision_id") VALUES
(1,'2027-01-02 08:53:13.718682','ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਹੋਈ।','[[0, 57], [72, 203], [204, 300], [1546, 1657]]',1,'learned','','sentences',4.0,1,'approved','owner',1,1,1);
INSERT INTO summarizer_upload ("id", "created", "name", "desk_id") VALUES
(3,'2027-01-02 08:53:14.714923','wire.jsonl',1);
INSERT INTO summarizer_uploadpart ("id", "created", "data", "desk_id", "upload_id") VALUES
(3,'2027-01-02 08:53:14.715812',X'7B226964223A202230222C20227469746C65223A2022E0A885E0A896E0A8BCE0A980E0A8B020E0A895E0A98BE0A8A0E0A98020E0A8A8E0A8BFE0A9B0E0A8AE2030222C202274657874223A2022E0A885E0A896E0A8BCE0A980E0A8B020E0A895E0A98BE0A8A0E0A98020E0A8A8E0A8BFE0A9B0E0A8AE20E0A8A4E0A98BE0A88220E0A8A6E0A8B820E0A8ABE0A981E0A9B1E0A89F20E0A8B9E0A89F20E0A895E0A98720E0A8ACE0A8A3E0A9802C20E0A8A4E0A98720E0A895E0A8BEE0A8B020E0A885E0A9B1E0A89C20E0A8B5E0A98020E0A889E0A8B8E0A98720E0A8A6E0A98020E0A89BE0A8BEE0A88220E0A8B9E0A987E0A8A020E0A896E0A99CE0A98DE0A8B9E0A8A6E0A98020E0A8B9E0A988E0A5A420E0A895E0A98BE0A89A20E0A8B0E0A89CE0A8A8E0A98020E0A8B8E0A8BCE0A8B0E0A8AEE0A8BE20E0A8A8E0A98720E0A895E0A8BFE0A8B9E0A8BE2C20E2809CE0A8B8E0A8BEE0A8A1E0A980E0A886E0A88220E0A895E0A981E0A99CE0A980E0A886E0A88220E0A8A8E0A98720E0A8B8E0A8BEE0A8B0E0A8BE20E0A8B8E0A8BFE0A886E0A8B220E0A895E0A9B1E0A89AE0A98720E0A8AEE0A988E0A8A6E0A8BEE0A8A820E0A8B5E0A8BFE0A9B1E0A89A20E0A885E0A8ADE0A8BFE0A886E0A8B820E0A895E0A980E0A8A4E0A8BE20E0A8B9E0A988E0A5A4E2809D20E0A889E0A8B820E0A8A6E0A980E0A886E0A88220E0A885E0A9B1E0A896E0A8BEE0A88220E0A8ADE0A8B020E0A886E0A888E0A886E0A882E0A5A420E0A89FE0A980E0A8AE20E0A8A6E0A980E0A886E0A88220E0A89AE0A8BEE0A8B020E0A896E0A8BFE0A8A1E0A8BEE0A8B0E0A8A8E0A8BEE0A88220E0A895E0A98CE0A8AEE0A98020E0A895E0A988E0A882E0A8AA20E0A8B2E0A88820E0A89AE0A981E0A8A3E0A980E0A886E0A88220E0A897E0A888E0A886E0A88220E0A8B9E0A8A8E0A5A4222C202273756D6D617279223A2022E0A885E0A896E0A8BCE0A980E0A8B020E0A895E0A98BE0A8A0E0A98020E0A8A8E0A8BFE0A9B0E0A8AE20E0A8A4E0A98BE0A88220E0A8A6E0A8B820E0A8ABE0A981E0A9B1E0A89F20E0A8B9E0A89F20E0A895E0A98720E0A8ACE0A8A3E0A9802C20E0A8A4E0A98720E0A895E0A8BEE0A8B020E0A885E0A9B1E0A89C20E0A8B5E0A98020E0A889E0A8B8E0A98720E0A8A6E0A98020E0A89BE0A8BEE0A88220E0A8B9E0A987E0A8A020E0A896E0A99CE0A98DE0A8B9E0A8A6E0A98020E0A8B9E0A988E0A5A420E0A889E0A8B820E0A8A6E0A980E0A886E0A88220E0A885E0A9B1E0A896E0A8BEE0A88220E0A8ADE0A8B020E0A886E0A888E0A886E0A882E0A5A4227D0A',1,3);
INSERT INTO summarizer_collection ("id", "created", "name", "desk_id") VALUES
(1,'2027-01-02 08:53:13.776858','Wire',1),
(2,'2027-01-02 08:53:14.316820','Single',1);
INSERT INTO summarizer_profile ("id", "created", "name", "model", "analyser_version", "results", "in_use", "collection_id", "desk_id") VALUES
(1,'2027-01-02 08:53:14.303971','House style',X'',0,'{"examples": 10, "profile_score": 0.7135706937611013, "default_score": 0.7098881540785615, "low": -0.10800000000000001, "high": 0.11904761904761907, "shifts": [[{"template": "The closing sentence", "values": {}}, -0.8055340282657044], [{"template": "Numbers", "values": {}}, -0.7878555052209287], [{"template": "Words not used before", "values": {}}, -0.41303291437130685], [{"template": "The opening sentence", "values": {}}, 0.3619696742125976], [{"template": "Questions and exclamations", "values": {}}, -0.2178071724692581], [{"template": "Long sentences", "values": {}}, 0.17407005310921916], [{"template": "Cue phrases", "values": {}}, 0.15797490037149253], [{"template": "Reported speech", "values": {}}, -0.1507347128668898], [{"template": "Words of the headline", "values": {}}, 0.10741552705578047], [{"template": "Early sentences", "values": {}}, -0.10105841296339274], [{"template": "Quotations", "values": {}}, 0.06444924221808683], [{"template": "Words that the story keeps returning to", "values": {}}, -0.045111055601964184], [{"template": "Names", "values": {}}, -0.0068068793290468315]]}',1,1,1);
INSERT INTO summarizer_batchrow ("id", "created", "leased_until", "attempts", "error", "number", "is_finished", "result", "batch_id", "desk_id", "revision_id") VALUES
(1,'2027-01-02 08:53:13.916801','2027-01-02 08:53:13.916807',0,'{"template": "The row has no article text. Fill it in or remove the row.", "values": {}}',11,1,NULL,1,1,NULL),
(2,'2027-01-02 08:53:14.341975','2027-01-02 08:53:14.695842',1,NULL,1,1,'{"id": "12", "label": "\u0935\u093f\u091c\u0947\u0924\u093e \u0938\u0902\u0918 \u092a\u0941\u0922\u0940\u0932 99", "language": "mr", "kind": "news", "measures": ["precision", "recall", "f1", "cosine", "jaccard", "euclidean", "rouge1", "rouge2", "rougeL", "rougeLsum"], "scores": {"learned": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172]}, "weighted": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0], "reference": [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}, "textrank": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172]}, "textrank-cosine": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172]}, "keyphrase": {"10%": [1.0, 0.5, 0.66667, 0.72111, 0.52, 0.74685, 0.68, 0.66667, 0.68, 0.68], "30%": [1.0, 0.5, 0.66667, 0.72111, 0.52, 0.74685, 0.68, 0.66667, 0.68, 0.68], "50%": [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0], "reference": [1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}, "position": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172]}, "lead": {"10%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "30%": [1.0, 0.5, 0.66667, 0.69282, 0.48, 0.78381, 0.65306, 0.6383, 0.65306, 0.65306], "50%": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172], "reference": [0.5, 0.5, 0.5, 0.56569, 0.3871, 0.932, 0.55172, 0.53571, 0.55172, 0.55172]}}}',4,1,12),
(3,'2027-01-02 08:53:14.711098','2027-01-02 08:53:14.711098',0,NULL,1,0,NULL,5,1,12);
INSERT INTO summarizer_search ("terms", rowid) VALUES
('paਨਹਿਰੀ paਪਾਣੀ paਟੇਲ paਤਕ paਪਹੁਂਚਾਉ paਲਈ pa128 paਕਰੋੜ paਦੀ paਯੋਜਨ paਮਨਜੂਰ paਪਤਰ paਪਰੇਰਕ paਸਂਗਰੂਰ pa14 paਮਾਰਚ paਪਂਜਾਬ paਸਰਕਾਰ paਨੇ paਜਿਲ paਦੇ pa64 paਪਿਂਡ paਖੇਤ paਰੁਪਆ paਕਰ paਦੇਣਾ paਹੈ paਤਹਿਤ paਪੁਰਾਣਾ paਰਜਬਾਹ paਪਕਾ paਜਾਣਾ paਅਤ pa210 paਕਿਲੋਮੀਟਰ paਲਂਮਾ paਜਮੀਨਦੋਜ paਪਾਈਪ paਪਾਉ paਇਹ paਐਲਾਨ paਡਿਪਟੀ paਕਮਿਸਨਰ paਡਾ paਨਵਰੀਤ paਕੌਰ paਸੇਖ paਅਜ paਇਥ paਕਿਸਾਨ paਨਾਲ paਮੀਟਿਂਗ paਦੌਰਾਨ paਸਿਂਜਾਈ paਵਿਭਾਗ paਸਰਵੇਖਨ paਮੁਤਾਬਕ paਇਨ paਸਿਰਫ pa46·5 paਰਕਬ paਨੂ paਹੀ paਲਗ paਬਾਕੀ paਟਿਊਬਵੈਲ paਸਹਾਰ paਹਨ paਜਿਕਰਯੋਗ paਕਿ paਇਲਾਕ paਵਿਚ paਧਰਤੀ paਹੇਠਲਾ paਹਰ paਸਾਲ paਔਸਤਨ pa1·2 paਮੀਟਰ paਡੂਂਘਾ paਹੋਣਾ paਰਹਿਣਾ paਕਈ paਛੋਟਾ paਬੋਰ paਕਰਵਾਉ paਕਰਜ paਚੁਕ paਪੈਣਾ paਕਹਿਣਾ paਜਦ paਉਤ paਬੈਠ paਆਖਰੀ paਨਹ paਅਸ paਕਂਮ paਪੂਰਾ paਮਂਨ paਉਨ paਦਸ paਪਹਿਲਾ paਪੜਾਅ paਦਾ paਕਣਕ paਵਾਢੀ paਮਗਰ pa1 paਮਈ paਸੁਰੂ pa18 paਮਹੀਨ paਮੁਕਂਮਲ paਟੀਚ paਤੋਂ paਕੋਈ paਖਰਚ paਲੈਣਾ paਆਗੂ paਸ paਗੁਰਮੇਲ paਸਿਂਘ paਧਾਲੀਵਾਲ paਦੋਸ paਲਾਉ paਪਿਛਲਾ paਮੁਰਂਮਤ paਘਟੀਆ paਸਮਗਰੀ paਵਰਤ paਸੀ paਕਾਰਜਕਾਰੀ paਇਂਜੀਨੀਅਰ paਆਰ paਕੇ paਬਾਂਸਲ paਬੇਬੁਨਿਆਦ paਸਾਰਾ paਨਮੂਨ paਜਾਂਚ paਸਹੀ paਨਿਕਲ paਸਨ paਫਿਰ paਵੀ paਪਰਸਾਸਨ paਨਵਾਂ paਨਿਗਰਾਨੀ paਪਂਜ paਮੈਂਬਰੀ paਕਮੇਟੀ paਬਣਾਉ paਫੈਸਲ paਖੇਤੀ paਮਾਹਰ paਪਰ paਹਰਲੀਨ paਗਰੇਵਾਲ paਅਨੁਸਾਰ paਮਿਲ paਕਰੀਬ pa9000 paਵਰਤੋਂ paਅਧਾ paਇਸ paਬਿਜਲੀ paਬਚਤ paਝੋਨ paਥਾਂ paਮਕੀ paਦਾਲ paਬੀਜ paਸਲਾਹ paਕੁਲ paਮਿਲਾਉ pa22 paਹਜਾਰ paਪਰਿਵਾਰ paਲਾਭ paਆਸ paਮੌਕ paਸਰਪਂਚ paਜਸਵੀਰ paਨਂਬਰਦਾਰ paਬਲਦੇਵ paਮਾਸਟਰ paਸੁਰਿਂਦਰ paਕੁਮਾਰ paਅਮਰੀਕ paਚਹਿਲ paਮੁਹਂਮਦ paਸਲੀਮ paਆਦਿ paਹਾਜਰ',1),
('paਅਖੀਰ paਕੋਠੀ paਨਿਂਮ pa0 paਤੋਂ paਦਸ paਫੁਟ paਹਟ paਕੇ paਬਣ paਤੇ paਕਾਰ paਅਜ paਵੀ paਉਸ paਦੀ paਛਾਂ paਹੇਠ paਖੜ paਹੈ paਕੋਚ paਰਜਨੀ paਸਰਮਾ paਨੇ paਕਹਿਣਾ paਸਾਡਾ paਕੁੜੀ paਸਾਰਾ paਸਿਆਲ paਕਚਾ paਮੈਦਾਨ paਵਿਚ paਅਭਿਆਸ paਕਰ paਅਖ paਭਰ paਆਉਣਾ paਟੀਮ paਚਾਰ paਖਿਡਾਰਨ paਕੌਮੀ paਕੈਂਪ paਲਈ paਚੁਣ paਜਾਣਾ paਹਨ',2),
('mrविशेष mrम्हणज mrयोजन mr1 mrसर्व mrपंप mrसौरवर्ज mrचालणे mrअसणे mrविज mrखर्च mr37·5 mrटक्क mrबचत mrहोणे mrआजी mrह mrधडपड mrपाहणे mrत्याल mrनवल mrवाटणे mrपत्र mrएक mrओळ mrसकाळ mrधोंडिब mrरिकाम mrहात mrपरत mrजाणे',3),
('paਅਖੀਰ paਕੋਠੀ paਨਿਂਮ pa2 paਤੋਂ paਦਸ paਫੁਟ paਹਟ paਕੇ paਬਣ paਤੇ paਕਾਰ paਅਜ paਵੀ paਉਸ paਦੀ paਛਾਂ paਹੇਠ paਖੜ paਹੈ paਬਾਕੀ paਖੇਤ paਟਿਊਬਵੈਲ paਦੇ paਸਹਾਰ paਹਨ paਕਈ paਛੋਟਾ paਕਿਸਾਨ paਨੂ paਬੋਰ paਡੂਂਘਾ paਕਰਵਾਉ paਲਈ paਕਰਜ paਚੁਕ paਪੈਣਾ paਕਪਤਾਨ paਸਿਮਰਜੀਤ paਕੌਰ paਨੇ paਮੈਚ paਮੁਕ pa40 paਸਕਿਂਟ paਪਹਿਲ paਜੇਤੂ paਗੋਲ paਕਰ',4),
('mrबैठक mrसभापत mrसुलोचन mr3 mrवाघचौड mrसरपंच mrदिनकर mrभोसकर mrप्र mrअनघ mrतांबवेकर mrॲड mrइरफान mrमुज mrआण mrगटविक mrअधिकारी mrकेशव mrढवळिकर mrआद mrउपस्थित mrहोणे mrआजी mrफळ mrन mrदेणे mrझाड mrत mrपाणी mrकश mrघालणे mrत्यान mrविचारणे mrतर mrरोज mrसकाळ mrविहिर mrकळश mrभरणे mrआणणे mrविशेष mrम्हणज mrयोजन mrसर्व mrपंप mrसौरवर्ज mrचालणे mrअसणे mrविज mrखर्च mr37·5 mrटक्क mrबचत',5),
('paਕੁਲ paਮਿਲਾਉ paਕੇ pa4 paਯੋਜਨ paਨਾਲ pa22 paਹਜਾਰ paਕਿਸਾਨ paਪਰਿਵਾਰ paਨੂ paਲਾਭ paਮਿਲ paਦੀ paਆਸ paਹੈ paਜਗਸੀਰ paਸਿਂਘ paਨੇ paਦਸ paਕਿ paਉਸ paਅਠ paਏਕੜ paਜਮੀਨ paਠੇਕ paਉਤ paਲੈਣਾ paਕਣਕ paਬੀਜ paਸੀ paਡਾ paਸੇਖ paਕਹਿਣਾ paਜਦ paਤਕ paਟੇਲ paਬੈਠ paਆਖਰੀ paਦੇ paਖੇਤ paਪਾਣੀ paਨਹ paਲਗ paਅਸ paਕਂਮ paਪੂਰਾ paਮਂਨ paਪੁਤ paਪਰਦੇਸ paਜਾਣਾ paਮਗਰ paਉਹ paਮਰ paਦਮ paਰੋਜ paਇਨ paਨਿਸਾਨ paਹਥ paਫੇਰ paਰਹਿਣਾ',6),
('mrदुसर mrदिवस mrलाकूड mr5 mrव्यापारी mrधोंडिब mrदार mrयेणे mrकाढण mrघड mrगळणे mrपडणे mrचौद mrगाव mrशेतकर mrअडचण mrआह mrत mrघायघाय mrखाल mrउतरणे mrआण mrधावणे mrघर mrजाणे mrमध्यंतर mrदेवळगाव mrसंघ mrसात mrगुण mrपिछाड mrहोणे',7),
('paਸਰਦਾਰ paਜੀ paਕਿਹੜਾ pa6 paਟਾਹਣ paਤੋਂ paਸੁਰੂ paਕਰ paਮਿਸਤਰੀ paਨੇ paਪੁਛ paਨਕਸਾ paਵਿਚ paਨਿਂਮ paਵਾਲਾ paਥਾਂ paਕਾਰ paਖੜ paਸੀ paਫਿਰ paਉਸ paਮਿਹਰ paਨੂ paਤਣਾ paਨਾਲ paਅਤ paਦੇ paਸਿਰ paਉਪਰ paਇਕ paਨਵਾਂ paਨਿਸਾਨ paਲਾਉ paਦੇਣਾ paਕਈ paਛੋਟਾ paਕਿਸਾਨ paਬੋਰ paਡੂਂਘਾ paਕਰਵਾਉ paਲਈ paਕਰਜ paਚੁਕ paਪੈਣਾ paਹੈ',8),
('mrहेक्टर mrर mr50 mr7 mrहजार mrभरपाय mrदेणे mrअश mrमागणी mrशेतकर mrकरणे mrआह mrप्रत्येक mrकुटुंब mrमहिन mr120 mrपाणिपट्ट mrभरणे mrलागणे mrविजेत mrसंघ mrपुढिल mrविभागिय mrस्पर्ध mrखेळणे mrमाहित mrप्रशिक्षक mrप्र mrविनय mrगोडसेकर mrयांन mrपावसाळ mrगळक mrछप्पर mrदुरुस्त mrआजी mrपैसा mrगरज mrहोणे',9),
('paਉਨ paਕਿਸਾਨ paਨੂ pa8 paਝੋਨ paਦੀ paਥਾਂ paਮਕੀ paਅਤ paਦਾਲ paਬੀਜ paਸਲਾਹ paਦੇਣਾ paਕਪਤਾਨ paਸਿਮਰਜੀਤ paਕੌਰ paਨੇ paਮੈਚ paਮੁਕ paਤੋਂ pa40 paਸਕਿਂਟ paਪਹਿਲ paਜੇਤੂ paਗੋਲ paਕਰ paਕੋਚ paਰਜਨੀ paਸਰਮਾ paਕਹਿਣਾ paਸਾਡਾ paਕੁੜੀ paਸਾਰਾ paਸਿਆਲ paਕਚਾ paਮੈਦਾਨ paਵਿਚ paਅਭਿਆਸ paਹੈ paਪੂਰਾ paਯੋਜਨ pa18 paਮਹੀਨ paਮੁਕਂਮਲ paਦਾ paਟੀਚ paਕੋਈ paਖਰਚ paਨਹ paਲੈਣਾ paਜਾਣਾ',10),
('mrजिर्ण mrहोणे mrपुस्तक mr9 mrआज mrवाचक mrहात mrदेणे mrयेणे mrनव्हत mrअस mrग्रंथपाल mrडॉ mrवसुध mrपरांडेकर mrयांन mrसांगणे mrदुसर mrदिवस mrलाकूड mrव्यापारी mrधोंडिब mrदार mrकर्णधार mrऋतुज mrकाळभैरव mrहिन mrशेवट mrचढाय mrतिन mrगुण mrमिळवणे mrसामन mrफिरवणे mrदोन mrतास mr58·4 mrमिलिमिटर mrपावस mrनोंद',11),
('mrविजेत mrसंघ mrपुढिल mr99 mrमहिन mrविभागिय mrस्पर्ध mrखेळणे mrआह mrअश mrमाहित mrप्रशिक्षक mrप्र mrविनय mrगोडसेकर mrयांन mrदेणे mrशाळ mrमैदान mrनसणे mrय mrमुलगी mrनदिकाठ mrवाळू mrसराव mrकरणे mrदरम्यान mrठराविक mrठेकेदार mrकाम mrमिळणे mrम्हणणे mrनिविद mrअट mrबदलणे mrयेणे mrआरोप mrविरोधी mrसदस्य mrभालचंद्र mrनिकुंभ mrतुझ mrआजोब mrलावणे mrझाड mrर mrह mrआजी mrहसणे',12),
('enneelgaon enturn enit enold enrailway enshed eninto ena ennight enlibrari enopen enfree enin endisus enon enmonday engive en300 enstudent enplace ento enstudi enafter endark enthe enwill enstay enfrom en6 enp enm en2 eneveri enday enuntil ennow encrowd enhome enread enunder enlamp enof enbus enstation enrepair encost enrs en42 enlakh ensaid enmunicip encommission endr enkavita enranad enresid engave enmore enthan en9000 enbook enretir enteacher entake enhelp enwith entheir enlesson eni encan enfinal enwithout enwake enmy enwhole enfamili enimran entamboli enwho enis enprepar enfor ennurs enexamin enhe enhas enalreadi endesk enmonth enhowev enmani enparent ensay enthat enunlit enroad enkeep endaughter enaway encouncil endecid enlight enand enrun enlate enby enmarch enstationmast enk enmenon enlibrarian enasha enlobo enwere enalso enpresent enat',13);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence ("name", "seq") VALUES
('django_migrations',51),
('django_admin_log',1),
('django_content_type',27),
('auth_permission',108),
('auth_group',0),
('auth_user',1),
('axes_accessattempt',0),
('axes_accesslog',0),
('summarizer_article',14),
('summarizer_collection',2),
('summarizer_profile',1),
('summarizer_batchrow',3),
('summarizer_desk',2),
('summarizer_desk_members',1),
('summarizer_apitoken',1),
('summarizer_revision',14),
('summarizer_draft',3),
('summarizer_event',20),
('summarizer_generatedsummary',1),
('summarizer_question',1),
('summarizer_upload',3),
('summarizer_uploadpart',3),
('summarizer_batch',5),
('summarizer_referencesummary',11);
