CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "django_tasks_database_dbtaskresult" ("id" char(32) NOT NULL PRIMARY KEY, "args_kwargs" text NOT NULL CHECK ((JSON_VALID("args_kwargs") OR "args_kwargs" IS NULL)), "priority" integer NOT NULL, "task_path" text NOT NULL, "queue_name" varchar(32) NOT NULL, "backend_name" varchar(32) NOT NULL, "run_after" datetime NOT NULL, "enqueued_at" datetime NOT NULL, "finished_at" datetime NULL, "started_at" datetime NULL, "return_value" text NULL CHECK ((JSON_VALID("return_value") OR "return_value" IS NULL)), "exception_class_path" text NOT NULL, "traceback" text NOT NULL, "worker_ids" text NOT NULL CHECK ((JSON_VALID("worker_ids") OR "worker_ids" IS NULL)), "status" varchar(10) NOT NULL, CONSTRAINT "priority_range" CHECK ("priority" BETWEEN -100 AND 100));
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "summarizer_desk" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(100) NOT NULL UNIQUE, "index_version" integer unsigned NOT NULL CHECK ("index_version" >= 0));
CREATE TABLE "summarizer_desk_members" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_batch" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "leased_until" datetime NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "error" text NULL, "kind" varchar(12) NOT NULL, "options" text NOT NULL CHECK ((JSON_VALID("options") OR "options" IS NULL)), "editor" varchar(150) NOT NULL, "status" varchar(12) NOT NULL, "done" integer unsigned NOT NULL CHECK ("done" >= 0), "total" integer unsigned NOT NULL CHECK ("total" >= 0), "steps_begun" integer unsigned NOT NULL CHECK ("steps_begun" >= 0), "last_active" datetime NOT NULL, "result" text NULL, "collection_id" bigint NOT NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "summarizer_article" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "label" varchar(200) NOT NULL, "language" varchar(8) NOT NULL, "kind" varchar(8) NOT NULL, "status" varchar(8) NOT NULL, "keywords" text NOT NULL, "binned" datetime NULL, "source_id" varchar(200) NOT NULL, "reference_sentences" integer unsigned NULL CHECK ("reference_sentences" >= 0), "fingerprint" varchar(64) NOT NULL, "collection_id" bigint NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED);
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
CREATE TABLE "summarizer_profile" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "name" varchar(200) NOT NULL, "model" BLOB NOT NULL, "analyser_version" integer unsigned NOT NULL CHECK ("analyser_version" >= 0), "results" text NOT NULL CHECK ((JSON_VALID("results") OR "results" IS NULL)), "in_use" bool NOT NULL, "collection_id" bigint NULL REFERENCES "summarizer_collection" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_profile_of_a_name" UNIQUE ("desk_id", "name"));
CREATE TABLE "summarizer_batchrow" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "leased_until" datetime NOT NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "error" text NULL, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "is_finished" bool NOT NULL, "result" text NULL, "batch_id" bigint NOT NULL REFERENCES "summarizer_batch" ("id") DEFERRABLE INITIALLY DEFERRED, "desk_id" bigint NOT NULL REFERENCES "summarizer_desk" ("id") DEFERRABLE INITIALLY DEFERRED, "revision_id" bigint NULL REFERENCES "summarizer_revision" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_row_of_a_number" UNIQUE ("batch_id", "number"));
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
CREATE INDEX "axes_accessattempt_user_agent_ad89678b" ON "axes_accessattempt" ("user_agent");
CREATE INDEX "axes_accessattempt_ip_address_10922d9c" ON "axes_accessattempt" ("ip_address");
CREATE INDEX "axes_accessattempt_username_3f2d4ca0" ON "axes_accessattempt" ("username");
CREATE UNIQUE INDEX "axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq" ON "axes_accessattempt" ("username", "ip_address", "user_agent");
CREATE INDEX "axes_accessfailurelog_user_agent_ea145dda" ON "axes_accessfailurelog" ("user_agent");
CREATE INDEX "axes_accessfailurelog_ip_address_2e9f5a7f" ON "axes_accessfailurelog" ("ip_address");
CREATE INDEX "axes_accessfailurelog_username_a8b7e8a4" ON "axes_accessfailurelog" ("username");
CREATE INDEX "axes_accesslog_user_agent_0e659004" ON "axes_accesslog" ("user_agent");
CREATE INDEX "axes_accesslog_ip_address_86b417e5" ON "axes_accesslog" ("ip_address");
CREATE INDEX "axes_accesslog_username_df93064b" ON "axes_accesslog" ("username");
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
CREATE INDEX "summarizer_profile_collection_id_0ba8979a" ON "summarizer_profile" ("collection_id");
CREATE INDEX "summarizer_profile_desk_id_300a536e" ON "summarizer_profile" ("desk_id");
CREATE UNIQUE INDEX "one_profile_in_use" ON "summarizer_profile" ("desk_id") WHERE "in_use";
CREATE INDEX "summarizer_batchrow_batch_id_4171ade3" ON "summarizer_batchrow" ("batch_id");
CREATE INDEX "summarizer_batchrow_desk_id_81980645" ON "summarizer_batchrow" ("desk_id");
CREATE INDEX "summarizer_batchrow_revision_id_ab4856b9" ON "summarizer_batchrow" ("revision_id");
CREATE INDEX "rows_to_do" ON "summarizer_batchrow" ("batch_id", "number") WHERE NOT "is_finished";
CREATE VIRTUAL TABLE summarizer_search USING fts5(terms, tokenize='ascii', detail=none);
INSERT INTO django_migrations ("id", "app", "name", "applied") VALUES
(1,'contenttypes','0001_initial','2027-01-02 14:55:05.441616'),
(2,'auth','0001_initial','2027-01-02 14:55:05.449928'),
(3,'admin','0001_initial','2027-01-02 14:55:05.457152'),
(4,'admin','0002_logentry_remove_auto_add','2027-01-02 14:55:05.463050'),
(5,'admin','0003_logentry_add_action_flag_choices','2027-01-02 14:55:05.467205'),
(6,'contenttypes','0002_remove_content_type_name','2027-01-02 14:55:05.475453'),
(7,'auth','0002_alter_permission_name_max_length','2027-01-02 14:55:05.480834'),
(8,'auth','0003_alter_user_email_max_length','2027-01-02 14:55:05.486346'),
(9,'auth','0004_alter_user_username_opts','2027-01-02 14:55:05.490760'),
(10,'auth','0005_alter_user_last_login_null','2027-01-02 14:55:05.498821'),
(11,'auth','0006_require_contenttypes_0002','2027-01-02 14:55:05.499756'),
(12,'auth','0007_alter_validators_add_error_messages','2027-01-02 14:55:05.503059'),
(13,'auth','0008_alter_user_username_max_length','2027-01-02 14:55:05.507624'),
(14,'auth','0009_alter_user_last_name_max_length','2027-01-02 14:55:05.512236'),
(15,'auth','0010_alter_group_name_max_length','2027-01-02 14:55:05.517845'),
(16,'auth','0011_update_proxy_permissions','2027-01-02 14:55:05.522112'),
(17,'auth','0012_alter_user_first_name_max_length','2027-01-02 14:55:05.527255'),
(18,'axes','0001_initial','2027-01-02 14:55:05.530482'),
(19,'axes','0002_auto_20151217_2044','2027-01-02 14:55:05.602966'),
(20,'axes','0003_auto_20160322_0929','2027-01-02 14:55:05.609254'),
(21,'axes','0004_auto_20181024_1538','2027-01-02 14:55:05.614546'),
(22,'axes','0005_remove_accessattempt_trusted','2027-01-02 14:55:05.617511'),
(23,'axes','0006_remove_accesslog_trusted','2027-01-02 14:55:05.620379'),
(24,'axes','0007_alter_accessattempt_unique_together','2027-01-02 14:55:05.626061'),
(25,'axes','0008_accessfailurelog','2027-01-02 14:55:05.628290'),
(26,'axes','0009_add_session_hash','2027-01-02 14:55:05.630886'),
(27,'axes','0010_accessattemptexpiration','2027-01-02 14:55:05.632636'),
(28,'django_tasks_database','0001_initial','2027-01-02 14:55:05.634258'),
(29,'django_tasks_database','0002_alter_dbtaskresult_options','2027-01-02 14:55:05.635410'),
(30,'django_tasks_database','0003_dbtaskresult_enqueued_at_dbtaskresult_finished_at','2027-01-02 14:55:05.638827'),
(31,'django_tasks_database','0004_dbtaskresult_started_at','2027-01-02 14:55:05.640540'),
(32,'django_tasks_database','0005_alter_dbtaskresult_priority_and_more','2027-01-02 14:55:05.645374'),
(33,'django_tasks_database','0006_alter_dbtaskresult_args_kwargs_and_more','2027-01-02 14:55:05.652681'),
(34,'django_tasks_database','0007_add_separate_results_fields','2027-01-02 14:55:05.655839'),
(35,'django_tasks_database','0008_separate_results_field','2027-01-02 14:55:05.662308'),
(36,'django_tasks_database','0009_remove_results_field','2027-01-02 14:55:05.664801'),
(37,'django_tasks_database','0010_alter_dbtaskresult_status','2027-01-02 14:55:05.667747'),
(38,'django_tasks_database','0011_rename_complete_status','2027-01-02 14:55:05.672889'),
(39,'django_tasks_database','0012_add_separate_exception_fields','2027-01-02 14:55:05.678474'),
(40,'django_tasks_database','0013_separate_exception_fields','2027-01-02 14:55:05.683892'),
(41,'django_tasks_database','0014_remove_dbtaskresult_exception_data','2027-01-02 14:55:05.686375'),
(42,'django_tasks_database','0015_correctly_order_run_after','2027-01-02 14:55:05.687796'),
(43,'django_tasks_database','0016_remove_dbtaskresult_django_task_new_ordering_idx_and_more','2027-01-02 14:55:05.708770'),
(44,'django_tasks_database','0017_dbtaskresult_metadata','2027-01-02 14:55:05.715286'),
(45,'django_tasks_database','0018_rename_succeeded_status','2027-01-02 14:55:05.724256'),
(46,'django_tasks_database','0019_rename_django_task_new_ordering_idx_tasks_db_new_ordering_idx_and_more','2027-01-02 14:55:05.741629'),
(47,'django_tasks_database','0020_update_db_task_result_ordering','2027-01-02 14:55:05.746082'),
(48,'django_tasks_database','0021_conditional_partial_index_ordering','2027-01-02 14:55:05.749265'),
(49,'sessions','0001_initial','2027-01-02 14:55:05.751867'),
(50,'summarizer','0001_initial','2027-01-02 14:55:06.015337'),
(51,'summarizer','0002_search_index','2027-01-02 14:55:06.112527');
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
(18,'summarizer','generatedsummary'),
(19,'summarizer','batchrow'),
(20,'summarizer','upload'),
(21,'summarizer','uploadpart'),
(22,'contenttypes','contenttype'),
(23,'sessions','session'),
(24,'axes','accessattempt'),
(25,'axes','accesslog'),
(26,'axes','accessfailurelog'),
(27,'axes','accessattemptexpiration');
INSERT INTO summarizer_desk ("id", "name", "index_version") VALUES
(1,'Newsroom',1);
INSERT INTO summarizer_article ("id", "created", "label", "language", "kind", "status", "keywords", "binned", "source_id", "reference_sentences", "fingerprint", "collection_id", "desk_id") VALUES
(1,'2027-01-02 14:55:06.175416','ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ','pa','news','approved','',NULL,'',NULL,'',NULL,1),
(2,'2027-01-02 14:55:06.231608','अवकाळी पावसाने द्राक्षबागांचे मोठे नुकसान','mr','news','approved','',NULL,'',NULL,'',NULL,1),
(3,'2027-01-02 14:55:06.314991','वडनेरच्या पाणी योजनेसाठी ४६.५ कोटी रुपये मंजूर','mr','news','draft','',NULL,'',NULL,'',NULL,1),
(4,'2027-01-02 14:55:06.328311','Neelgaon turns its old railway shed into a night library','en','news','draft','',NULL,'',NULL,'',NULL,1),
(5,'2027-01-02 14:55:06.613697','सोनपुरा के किसानों को अब दिन में मिलेगा सौर ऊर्जा से पानी','hi','news','approved','',NULL,'',NULL,'',NULL,1);
INSERT INTO summarizer_event ("id", "created", "action", "editor", "article_id", "desk_id") VALUES
(1,'2027-01-02 14:55:06.177641','added','day',1,1),
(2,'2027-01-02 14:55:06.193464','marked','day',1,1),
(3,'2027-01-02 14:55:06.200181','approved','day',1,1),
(4,'2027-01-02 14:55:06.233016','added','day',2,1),
(5,'2027-01-02 14:55:06.235420','tuned','day',2,1),
(6,'2027-01-02 14:55:06.311310','approved','day',2,1),
(7,'2027-01-02 14:55:06.315960','added','day',3,1),
(8,'2027-01-02 14:55:06.321548','wrote','night',3,1),
(9,'2027-01-02 14:55:06.329305','added','day',4,1),
(10,'2027-01-02 14:55:06.336947','approved','day',4,1),
(11,'2027-01-02 14:55:06.339269','tuned','day',4,1),
(12,'2027-01-02 14:55:06.614819','added','day',5,1),
(13,'2027-01-02 14:55:06.622973','approved','day',5,1);
INSERT INTO summarizer_draft ("id", "created", "method", "unit", "amount", "focus", "marks", "earlier_marks", "is_edited", "text", "text_source", "text_version", "article_id", "desk_id", "profile_id") VALUES
(1,'2027-01-02 14:55:06.176769','learned','ratio',0.3,'','{"kept": [[72, 203]], "dropped": [[0, 57]], "joins": [204]}','[{}, {"joins": [204]}, {"kept": [[72, 203]], "joins": [204]}]',0,'','',0,1,1,NULL),
(2,'2027-01-02 14:55:06.232684','textrank','words',80.0,'','{}','[]',0,'','',0,2,1,NULL),
(3,'2027-01-02 14:55:06.315661','learned','ratio',0.3,'','{}','[]',1,'पाणी कपात जाहीर
वडनेर, ता. १२ : वडनेर आणि परिसरातील अठरा गावांसाठी ४६.५ कोटी रुपयांची नळ पाणीपुरवठा योजना जिल्हा परिषदेने सोमवारी मंजूर केली. या योजनेमुळे सुमारे ६२ हजार ग्रामस्थांना वर्षभर पिण्याचे शुद्ध पाणी मिळणार आहे. योजनेचे काम जानेवारीत सुरू करून दोन वर्षांत पूर्ण केले जाईल, अशी माहिती मुख्य कार्यकारी अधिकारी डॉ. मृणालिनी साठवणे यांनी दिली.
नव्या योजनेत खैरवाडी (ता. वडनेर) येथील धरणातून ३४ किलोमीटर लांबीची जलवाहिनी टाकली जाणार आहे.
“शेवटच्या वाडीतील शेवटच्या घरापर्यंत नळ पोहोचल्याशिवाय ही योजना पूर्ण झाली असे आम्ही मानणार नाही,” असे डॉ. साठवणे यांनी सांगितले.

अधिक story.php?ID=4521 येथे.','वडनेरच्या पाणी योजनेसाठी ४६.५ कोटी रुपये मंजूर
वडनेर, ता. १२ : वडनेर आणि परिसरातील अठरा गावांसाठी ४६.५ कोटी रुपयांची नळ पाणीपुरवठा योजना जिल्हा परिषदेने सोमवारी मंजूर केली. या योजनेमुळे सुमारे ६२ हजार ग्रामस्थांना वर्षभर पिण्याचे शुद्ध पाणी मिळणार आहे. योजनेचे काम जानेवारीत सुरू करून दोन वर्षांत पूर्ण केले जाईल, अशी माहिती मुख्य कार्यकारी अधिकारी डॉ. मृणालिनी साठवणे यांनी दिली.
नव्या योजनेत खैरवाडी (ता. वडनेर) येथील धरणातून ३४ किलोमीटर लांबीची जलवाहिनी टाकली जाणार आहे.
“शेवटच्या वाडीतील शेवटच्या घरापर्यंत नळ पोहोचल्याशिवाय ही योजना पूर्ण झाली असे आम्ही मानणार नाही,” असे डॉ. साठवणे यांनी सांगितले.',2,3,1,NULL),
(4,'2027-01-02 14:55:06.329031','lead','ratio',0.6,'','{}','[]',0,'','',0,4,1,NULL),
(5,'2027-01-02 14:55:06.614537','learned','ratio',0.3,'','{}','[]',0,'','',0,5,1,1);
INSERT INTO summarizer_revision ("id", "created", "text", "title", "language", "original", "font", "article_id", "desk_id") VALUES
(1,'2027-01-02 14:55:06.174854','ਨਹਿਰੀ ਪਾਣੀ ਟੇਲਾਂ ਤੱਕ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ

ਪੱਤਰ ਪ੍ਰੇਰਕ

ਸੰਗਰੂਰ, 14 ਮਾਰਚ: ਪੰਜਾਬ ਸਰਕਾਰ ਨੇ ਜ਼ਿਲ੍ਹੇ ਦੇ 64 ਪਿੰਡਾਂ ਦੇ ਖੇਤਾਂ ਤੱਕ ਨਹਿਰੀ ਪਾਣੀ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਰੁਪਏ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਕਰ ਦਿੱਤੀ ਹੈ। ਯੋਜਨਾ ਤਹਿਤ ਪੁਰਾਣੇ ਰਜਬਾਹੇ ਪੱਕੇ ਕੀਤੇ ਜਾਣਗੇ ਅਤੇ 210 ਕਿਲੋਮੀਟਰ ਲੰਮੀਆਂ ਜ਼ਮੀਨਦੋਜ਼ ਪਾਈਪਾਂ ਪਾਈਆਂ ਜਾਣਗੀਆਂ। ਇਹ ਐਲਾਨ ਡਿਪਟੀ ਕਮਿਸ਼ਨਰ ਡਾ. ਨਵਰੀਤ ਕੌਰ ਸੇਖੋਂ ਨੇ ਅੱਜ ਇੱਥੇ ਕਿਸਾਨਾਂ ਨਾਲ ਮੀਟਿੰਗ ਦੌਰਾਨ ਕੀਤਾ।

ਸਿੰਜਾਈ ਵਿਭਾਗ ਦੇ ਸਰਵੇਖਣ ਮੁਤਾਬਕ ਇਨ੍ਹਾਂ ਪਿੰਡਾਂ ਦੇ ਸਿਰਫ਼ 46.5% ਰਕਬੇ ਨੂੰ ਹੀ ਨਹਿਰੀ ਪਾਣੀ ਲੱਗਦਾ ਹੈ। ਬਾਕੀ ਖੇਤ ਟਿਊਬਵੈੱਲਾਂ ਦੇ ਸਹਾਰੇ ਹਨ। ਜ਼ਿਕਰਯੋਗ ਹੈ ਕਿ ਇਲਾਕੇ ਵਿੱਚ ਧਰਤੀ ਹੇਠਲਾ ਪਾਣੀ ਹਰ ਸਾਲ ਔਸਤਨ 1.2 ਮੀਟਰ ਡੂੰਘਾ ਹੋ ਰਿਹਾ ਹੈ। ਕਈ ਛੋਟੇ ਕਿਸਾਨਾਂ ਨੂੰ ਬੋਰ ਡੂੰਘੇ ਕਰਵਾਉਣ ਲਈ ਕਰਜ਼ਾ ਚੁੱਕਣਾ ਪਿਆ ਹੈ।

ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।” ਉਨ੍ਹਾਂ ਦੱਸਿਆ ਕਿ ਪਹਿਲੇ ਪੜਾਅ ਦਾ ਕੰਮ ਕਣਕ ਦੀ ਵਾਢੀ ਮਗਰੋਂ 1 ਮਈ ਨੂੰ ਸ਼ੁਰੂ ਹੋਵੇਗਾ। ਪੂਰੀ ਯੋਜਨਾ 18 ਮਹੀਨਿਆਂ ਵਿੱਚ ਮੁਕੰਮਲ ਕਰਨ ਦਾ ਟੀਚਾ ਹੈ ਅਤੇ ਕਿਸਾਨਾਂ ਤੋਂ ਕੋਈ ਖ਼ਰਚਾ ਨਹੀਂ ਲਿਆ ਜਾਵੇਗਾ।

ਮੀਟਿੰਗ ਵਿੱਚ ਕਿਸਾਨ ਆਗੂ ਸ. ਗੁਰਮੇਲ ਸਿੰਘ ਧਾਲੀਵਾਲ ਨੇ ਦੋਸ਼ ਲਾਇਆ ਕਿ ਪਿਛਲੇ ਸਾਲ ਰਜਬਾਹਿਆਂ ਦੀ ਮੁਰੰਮਤ ਵਿੱਚ ਘਟੀਆ ਸਮੱਗਰੀ ਵਰਤੀ ਗਈ ਸੀ। ਕਾਰਜਕਾਰੀ ਇੰਜੀਨੀਅਰ ਆਰ. ਕੇ. ਬਾਂਸਲ ਨੇ ਦੋਸ਼ਾਂ ਨੂੰ ਬੇਬੁਨਿਆਦ ਦੱਸਦਿਆਂ ਕਿਹਾ ਕਿ ਸਮੱਗਰੀ ਦੇ ਸਾਰੇ ਨਮੂਨੇ ਜਾਂਚ ਵਿੱਚ ਸਹੀ ਨਿਕਲੇ ਸਨ। ਫਿਰ ਵੀ ਪ੍ਰਸ਼ਾਸਨ ਨੇ ਨਵੇਂ ਕੰਮ ਦੀ ਨਿਗਰਾਨੀ ਲਈ ਹਰ ਪਿੰਡ ਵਿੱਚ ਪੰਜ ਮੈਂਬਰੀ ਕਮੇਟੀ ਬਣਾਉਣ ਦਾ ਫ਼ੈਸਲਾ ਕੀਤਾ ਹੈ।

ਖੇਤੀ ਮਾਹਿਰ ਪ੍ਰੋ. ਹਰਲੀਨ ਕੌਰ ਗਰੇਵਾਲ ਅਨੁਸਾਰ ਨਹਿਰੀ ਪਾਣੀ ਮਿਲਣ ਨਾਲ ਕਰੀਬ 9,000 ਟਿਊਬਵੈੱਲਾਂ ਦੀ ਵਰਤੋਂ ਅੱਧੀ ਰਹਿ ਜਾਵੇਗੀ। ਇਸ ਨਾਲ ਬਿਜਲੀ ਦੀ ਵੀ ਬੱਚਤ ਹੋਵੇਗੀ। ਉਨ੍ਹਾਂ ਕਿਸਾਨਾਂ ਨੂੰ ਝੋਨੇ ਦੀ ਥਾਂ ਮੱਕੀ ਅਤੇ ਦਾਲਾਂ ਬੀਜਣ ਦੀ ਸਲਾਹ ਦਿੱਤੀ। ਕੁੱਲ ਮਿਲਾ ਕੇ ਯੋਜਨਾ ਨਾਲ 22 ਹਜ਼ਾਰ ਕਿਸਾਨ ਪਰਿਵਾਰਾਂ ਨੂੰ ਲਾਭ ਮਿਲਣ ਦੀ ਆਸ ਹੈ।

ਇਸ ਮੌਕੇ ਸਰਪੰਚ ਜਸਵੀਰ ਕੌਰ, ਨੰਬਰਦਾਰ ਬਲਦੇਵ ਸਿੰਘ, ਮਾਸਟਰ ਸੁਰਿੰਦਰ ਕੁਮਾਰ, ਅਮਰੀਕ ਸਿੰਘ ਚਹਿਲ ਅਤੇ ਮੁਹੰਮਦ ਸਲੀਮ ਆਦਿ ਹਾਜ਼ਰ ਸਨ।
','','pa','','',1,1),
(2,'2027-01-02 14:55:06.231119','अवकाळी पावसाने द्राक्षबागांचे मोठे नुकसान

सावरखेड, ता. ८ : तालुक्यात रविवारी रात्री झालेल्या अवकाळी पावसाने आणि गारपिटीने सुमारे ८५० हेक्टरवरील द्राक्षबागांचे नुकसान झाले. काढणीला आलेले घड गळून पडल्याने चौदा गावांतील शेतकरी अडचणीत आले आहेत. दोन तासांत ५८.४ मिलिमीटर पावसाची नोंद झाली. नुकसानीचे पंचनामे आठ दिवसांत पूर्ण करण्याचे आदेश तहसीलदारांनी दिले आहेत.

“वर्षभराची मेहनत एका रात्रीत मातीत गेली,” असे बागायतदार नामदेव शिरसाटे म्हणाले. हेक्टरी रु. ५० हजार भरपाई द्यावी, अशी मागणी शेतकऱ्यांनी केली आहे. नुकसानीचे पंचनामे आठ दिवसांत पूर्ण करण्याचे आदेश तहसीलदारांनी दिले आहेत.

कबड्डी स्पर्धेत देवळगावच्या मुलींना विजेतेपद

देवळगाव, ता. ८ : जिल्हास्तरीय शालेय कबड्डी स्पर्धेत देवळगावच्या ज्ञानदीप विद्यालयाच्या मुलींनी प्रथमच विजेतेपद पटकावले. अंतिम सामन्यात त्यांनी गतविजेत्या पिंपळवाडी संघाचा ३४-३१ असा पराभव केला. मध्यंतराला देवळगावचा संघ सात गुणांनी पिछाडीवर होता. कर्णधार ऋतुजा काळभैरव हिने शेवटच्या चढाईत तीन गुण मिळवून सामना फिरवला.

शाळेला मैदान नसल्याने या मुली नदीकाठच्या वाळूत सराव करतात. विजेता संघ पुढील महिन्यात विभागीय स्पर्धेत खेळणार आहे, अशी माहिती प्रशिक्षक प्रा. विनय गोडसेकर यांनी दिली.

शंभर वर्षे जुन्या वाचनालयाची पुस्तके आता मोबाइलवर

कोंढापूर, ता. ८ : येथील नगर वाचनालयाने आपल्या संग्रहातील २,४०० दुर्मीळ पुस्तके वाचकांसाठी मोबाइलवर मोफत उपलब्ध केली आहेत. वाचनालयाच्या शताब्दीनिमित्त हा उपक्रम हाती घेण्यात आला होता. महाविद्यालयातील चाळीस विद्यार्थ्यांनी दीड वर्ष काम करून पुस्तकांची पाने स्कॅन केली. त्यासाठी लागलेले ६.२ लाख रुपये लोकवर्गणीतून जमा झाले.

जीर्ण झालेली पुस्तके आजवर वाचकांच्या हाती देता येत नव्हती, असे ग्रंथपाल डॉ. वसुधा परांडेकर यांनी सांगितले. पुढील टप्प्यात मोडी लिपीतील तीनशे हस्तलिखिते जतन केली जाणार आहेत.
','','mr','','',2,1),
(3,'2027-01-02 14:55:06.314624','वडनेरच्या पाणी योजनेसाठी ४६.५ कोटी रुपये मंजूर

आमच्या प्रतिनिधीकडून

वडनेर, ता. १२ : वडनेर आणि परिसरातील अठरा गावांसाठी ४६.५ कोटी रुपयांची नळ पाणीपुरवठा योजना जिल्हा परिषदेने सोमवारी मंजूर केली. या योजनेमुळे सुमारे ६२ हजार ग्रामस्थांना वर्षभर पिण्याचे शुद्ध पाणी मिळणार आहे. योजनेचे काम जानेवारीत सुरू करून दोन वर्षांत पूर्ण केले जाईल, अशी माहिती मुख्य कार्यकारी अधिकारी डॉ. मृणालिनी साठवणे यांनी दिली.

गेल्या तीन वर्षांपासून या भागात सरासरीपेक्षा कमी पाऊस पडत आहे. यंदा मार्चमध्येच विहिरी आटल्याने अकरा गावांना टँकरने पाणी पुरवावे लागले. त्यावर प्रशासनाचे रु. २.८ कोटी खर्च झाले. अनेक वाड्यांतील महिलांना आजही पाण्यासाठी रोज तीन किलोमीटर पायपीट करावी लागते.

नव्या योजनेत खैरवाडी (ता. वडनेर) येथील धरणातून ३४ किलोमीटर लांबीची जलवाहिनी टाकली जाणार आहे. धरणाजवळ जलशुद्धीकरण केंद्र आणि प्रत्येक गावात पाण्याची स्वतंत्र टाकी बांधण्यात येईल. विशेष म्हणजे, योजनेचे सर्व पंप सौरऊर्जेवर चालणार असल्याने विजेच्या खर्चात ३७.५ टक्के बचत होईल. प्रत्येक कुटुंबाला महिन्याला रु. १२० पाणीपट्टी भरावी लागेल.

“शेवटच्या वाडीतील शेवटच्या घरापर्यंत नळ पोहोचल्याशिवाय ही योजना पूर्ण झाली असे आम्ही मानणार नाही,” असे डॉ. साठवणे यांनी सांगितले. कामाच्या दर्जावर लक्ष ठेवण्यासाठी प्रत्येक गावात ग्रामस्थांची समिती नेमली जाणार आहे.

दरम्यान, ठरावीक ठेकेदारालाच काम मिळावे म्हणून निविदेच्या अटी बदलण्यात आल्याचा आरोप विरोधी सदस्य भालचंद्र निकुंभे यांनी केला. कार्यकारी अभियंता एस. आर. कोळपकर यांनी हा आरोप फेटाळला असून निविदेची सर्व कागदपत्रे संकेतस्थळावर खुली केली जातील, असे स्पष्ट केले. योजनेच्या कामाचा पहिला आढावा १५ एप्रिल रोजी घेण्याचा निर्णय बैठकीत झाला.

बैठकीला सभापती सुलोचना वाघचौडे, सरपंच दिनकर भोसकर, प्रा. अनघा तांबवेकर, अॅड. इरफान मुजावर आणि गटविकास अधिकारी केशव ढवळीकर आदी उपस्थित होते.
','','mr','','',3,1),
(4,'2027-01-02 14:55:06.327940','Neelgaon turns its old railway shed into a night library

Neelgaon opened a free night library in a disused railway shed on Monday, giving 300 students a place to study after dark. The library will stay open from 6 p.m. to 2 a.m. every day. Until now, students from crowded homes read under the lamps of the bus station.

Repairing the shed cost Rs. 42 lakh, said the municipal commissioner, Dr. Kavita Ranade. Residents gave more than 9,000 books to the library. Retired teachers will take turns to help students with their lessons.

“I can finally study without waking my whole family,” said Imran Tamboli, who is preparing for a nursing examination. He has already booked a desk for the month. However, many parents say that the unlit road to the shed will keep their daughters away.

The council has decided to light the road and run a late bus to the library by March. The stationmaster, P. K. Menon, and the librarian, Asha Lobo, were also present at the opening.
','','en','','',4,1),
(5,'2027-01-02 14:55:06.613321','सोनपुरा के किसानों को अब दिन में मिलेगा सौर ऊर्जा से पानी

सोनपुरा ब्लॉक के 14 गाँवों में सोमवार से सौर ऊर्जा से चलने वाली सिंचाई योजना शुरू हो गई। इस योजना से करीब 2,300 किसानों को दिन में पानी मिलेगा। अब तक बिजली रात में आने के कारण किसानों को अँधेरे में खेत सींचने पड़ते थे।

परियोजना अधिकारी डॉ. मीरा राठौर ने बताया कि योजना पर 8.5 करोड़ रुपये खर्च हुए हैं। नहर के किनारे 60 सौर पंप लगाए गए हैं। हर पंप की देखभाल गाँव की पानी समिति करेगी।

किसान रामदीन कुशवाहा ने कहा, “पिछले साल डीज़ल पर ही मेरे बीस हज़ार रुपये लग गए थे।” उन्हें उम्मीद है कि इस बार गेहूँ के साथ सब्ज़ी भी उगा सकेंगे। लेकिन नहर के आखिरी छोर के तीन गाँवों में पाइप बिछाने का काम अभी अधूरा है।

सिंचाई विभाग ने बचा हुआ काम 31 मार्च तक पूरा करने की घोषणा की है। उद्घाटन में सरपंच कमला देवी, इंजीनियर आर. के. सक्सेना और शिक्षक हरीश पाल भी मौजूद थे।
','','hi','','',5,1);
INSERT INTO summarizer_generatedsummary ("id", "created", "text", "spans", "is_edited", "method", "profile_name", "unit", "amount", "analyser_version", "occasion", "editor", "article_id", "desk_id", "revision_id") VALUES
(1,'2027-01-02 14:55:06.196842','ਸੰਗਰੂਰ, 14 ਮਾਰਚ: ਪੰਜਾਬ ਸਰਕਾਰ ਨੇ ਜ਼ਿਲ੍ਹੇ ਦੇ 64 ਪਿੰਡਾਂ ਦੇ ਖੇਤਾਂ ਤੱਕ ਨਹਿਰੀ ਪਾਣੀ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਰੁਪਏ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਕਰ ਦਿੱਤੀ ਹੈ। ਯੋਜਨਾ ਤਹਿਤ ਪੁਰਾਣੇ ਰਜਬਾਹੇ ਪੱਕੇ ਕੀਤੇ ਜਾਣਗੇ ਅਤੇ 210 ਕਿਲੋਮੀਟਰ ਲੰਮੀਆਂ ਜ਼ਮੀਨਦੋਜ਼ ਪਾਈਪਾਂ ਪਾਈਆਂ ਜਾਣਗੀਆਂ। ਇਹ ਐਲਾਨ ਡਿਪਟੀ ਕਮਿਸ਼ਨਰ ਡਾ. ਨਵਰੀਤ ਕੌਰ ਸੇਖੋਂ ਨੇ ਅੱਜ ਇੱਥੇ ਕਿਸਾਨਾਂ ਨਾਲ ਮੀਟਿੰਗ ਦੌਰਾਨ ਕੀਤਾ।
ਸਿੰਜਾਈ ਵਿਭਾਗ ਦੇ ਸਰਵੇਖਣ ਮੁਤਾਬਕ ਇਨ੍ਹਾਂ ਪਿੰਡਾਂ ਦੇ ਸਿਰਫ਼ 46.5% ਰਕਬੇ ਨੂੰ ਹੀ ਨਹਿਰੀ ਪਾਣੀ ਲੱਗਦਾ ਹੈ।
ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।”
ਮੀਟਿੰਗ ਵਿੱਚ ਕਿਸਾਨ ਆਗੂ ਸ. ਗੁਰਮੇਲ ਸਿੰਘ ਧਾਲੀਵਾਲ ਨੇ ਦੋਸ਼ ਲਾਇਆ ਕਿ ਪਿਛਲੇ ਸਾਲ ਰਜਬਾਹਿਆਂ ਦੀ ਮੁਰੰਮਤ ਵਿੱਚ ਘਟੀਆ ਸਮੱਗਰੀ ਵਰਤੀ ਗਈ ਸੀ।','[[72, 300], [301, 385], [387, 478], [655, 766], [935, 1053]]',0,'learned','','ratio',0.3,1,'copied','day',1,1,1),
(2,'2027-01-02 14:55:06.199099','ਸੰਗਰੂਰ, 14 ਮਾਰਚ: ਪੰਜਾਬ ਸਰਕਾਰ ਨੇ ਜ਼ਿਲ੍ਹੇ ਦੇ 64 ਪਿੰਡਾਂ ਦੇ ਖੇਤਾਂ ਤੱਕ ਨਹਿਰੀ ਪਾਣੀ ਪਹੁੰਚਾਉਣ ਲਈ 128 ਕਰੋੜ ਰੁਪਏ ਦੀ ਯੋਜਨਾ ਮਨਜ਼ੂਰ ਕਰ ਦਿੱਤੀ ਹੈ। ਯੋਜਨਾ ਤਹਿਤ ਪੁਰਾਣੇ ਰਜਬਾਹੇ ਪੱਕੇ ਕੀਤੇ ਜਾਣਗੇ ਅਤੇ 210 ਕਿਲੋਮੀਟਰ ਲੰਮੀਆਂ ਜ਼ਮੀਨਦੋਜ਼ ਪਾਈਪਾਂ ਪਾਈਆਂ ਜਾਣਗੀਆਂ। ਇਹ ਐਲਾਨ ਡਿਪਟੀ ਕਮਿਸ਼ਨਰ ਡਾ. ਨਵਰੀਤ ਕੌਰ ਸੇਖੋਂ ਨੇ ਅੱਜ ਇੱਥੇ ਕਿਸਾਨਾਂ ਨਾਲ ਮੀਟਿੰਗ ਦੌਰਾਨ ਕੀਤਾ।
ਸਿੰਜਾਈ ਵਿਭਾਗ ਦੇ ਸਰਵੇਖਣ ਮੁਤਾਬਕ ਇਨ੍ਹਾਂ ਪਿੰਡਾਂ ਦੇ ਸਿਰਫ਼ 46.5% ਰਕਬੇ ਨੂੰ ਹੀ ਨਹਿਰੀ ਪਾਣੀ ਲੱਗਦਾ ਹੈ।
ਡਾ. ਸੇਖੋਂ ਨੇ ਕਿਹਾ, “ਜਦੋਂ ਤੱਕ ਟੇਲ ਉੱਤੇ ਬੈਠੇ ਆਖ਼ਰੀ ਕਿਸਾਨ ਦੇ ਖੇਤ ਨੂੰ ਪਾਣੀ ਨਹੀਂ ਲੱਗਦਾ, ਅਸੀਂ ਕੰਮ ਪੂਰਾ ਨਹੀਂ ਮੰਨਾਂਗੇ।”
ਮੀਟਿੰਗ ਵਿੱਚ ਕਿਸਾਨ ਆਗੂ ਸ. ਗੁਰਮੇਲ ਸਿੰਘ ਧਾਲੀਵਾਲ ਨੇ ਦੋਸ਼ ਲਾਇਆ ਕਿ ਪਿਛਲੇ ਸਾਲ ਰਜਬਾਹਿਆਂ ਦੀ ਮੁਰੰਮਤ ਵਿੱਚ ਘਟੀਆ ਸਮੱਗਰੀ ਵਰਤੀ ਗਈ ਸੀ।','[[72, 300], [301, 385], [387, 478], [655, 766], [935, 1053]]',0,'learned','','ratio',0.3,1,'approved','day',1,1,1),
(3,'2027-01-02 14:55:06.309026','अवकाळी पावसाने द्राक्षबागांचे मोठे नुकसान
सावरखेड, ता. ८ : तालुक्यात रविवारी रात्री झालेल्या अवकाळी पावसाने आणि गारपिटीने सुमारे ८५० हेक्टरवरील द्राक्षबागांचे नुकसान झाले.
कबड्डी स्पर्धेत देवळगावच्या मुलींना विजेतेपद
देवळगाव, ता. ८ : जिल्हास्तरीय शालेय कबड्डी स्पर्धेत देवळगावच्या ज्ञानदीप विद्यालयाच्या मुलींनी प्रथमच विजेतेपद पटकावले. मध्यंतराला देवळगावचा संघ सात गुणांनी पिछाडीवर होता.
शंभर वर्षे जुन्या वाचनालयाची पुस्तके आता मोबाइलवर
कोंढापूर, ता. ८ : येथील नगर वाचनालयाने आपल्या संग्रहातील २,४०० दुर्मीळ पुस्तके वाचकांसाठी मोबाइलवर मोफत उपलब्ध केली आहेत.','[[0, 41], [43, 172], [580, 624], [626, 745], [819, 870], [1110, 1159], [1161, 1282]]',0,'textrank','','words',80.0,1,'approved','day',2,1,2),
(4,'2027-01-02 14:55:06.323109','पाणी कपात जाहीर
वडनेर, ता. १२ : वडनेर आणि परिसरातील अठरा गावांसाठी ४६.५ कोटी रुपयांची नळ पाणीपुरवठा योजना जिल्हा परिषदेने सोमवारी मंजूर केली. या योजनेमुळे सुमारे ६२ हजार ग्रामस्थांना वर्षभर पिण्याचे शुद्ध पाणी मिळणार आहे. योजनेचे काम जानेवारीत सुरू करून दोन वर्षांत पूर्ण केले जाईल, अशी माहिती मुख्य कार्यकारी अधिकारी डॉ. मृणालिनी साठवणे यांनी दिली.
नव्या योजनेत खैरवाडी (ता. वडनेर) येथील धरणातून ३४ किलोमीटर लांबीची जलवाहिनी टाकली जाणार आहे.
“शेवटच्या वाडीतील शेवटच्या घरापर्यंत नळ पोहोचल्याशिवाय ही योजना पूर्ण झाली असे आम्ही मानणार नाही,” असे डॉ. साठवणे यांनी सांगितले.

अधिक story.php?ID=4521 येथे.','[[0, 46], [70, 195], [196, 275], [276, 403], [662, 754], [996, 1125]]',1,'learned','','ratio',0.3,1,'exported','night',3,1,3),
(5,'2027-01-02 14:55:06.334499','Neelgaon turns its old railway shed into a night library
Neelgaon opened a free night library in a disused railway shed on Monday, giving 300 students a place to study after dark. The library will stay open from 6 p.m. to 2 a.m. every day.
The council has decided to light the road and run a late bus to the library by March.','[[0, 56], [58, 180], [181, 240], [788, 873]]',0,'learned','','ratio',0.3,1,'approved','day',4,1,4),
(6,'2027-01-02 14:55:06.621513','सोनपुरा के किसानों को अब दिन में मिलेगा सौर ऊर्जा से पानी
सोनपुरा ब्लॉक के 14 गाँवों में सोमवार से सौर ऊर्जा से चलने वाली सिंचाई योजना शुरू हो गई। अब तक बिजली रात में आने के कारण किसानों को अँधेरे में खेत सींचने पड़ते थे।
उद्घाटन में सरपंच कमला देवी, इंजीनियर आर. के. सक्सेना और शिक्षक हरीश पाल भी मौजूद थे।','[[0, 57], [59, 147], [203, 277], [731, 816]]',0,'learned','Endings','ratio',0.3,1,'approved','day',5,1,5);
INSERT INTO summarizer_profile ("id", "created", "name", "model", "analyser_version", "results", "in_use", "collection_id", "desk_id") VALUES
(1,'2027-01-02 14:55:06.607398','Endings',X'',0,'{"examples": 13, "profile_score": 0.38590390592273927, "default_score": 0.030420622581977794, "low": 0.2672452079807113, "high": 0.43467506633686037, "shifts": [[{"template": "The closing sentence", "values": {}}, 32.945155705618106], [{"template": "Names", "values": {}}, 7.431011268734146], [{"template": "Words not used before", "values": {}}, 7.2349475082229455], [{"template": "Reported speech", "values": {}}, -6.2704775301439755], [{"template": "Numbers", "values": {}}, -5.085455740937246], [{"template": "Long sentences", "values": {}}, 4.264710294491389], [{"template": "Early sentences", "values": {}}, -4.257644525176013], [{"template": "Words that the story keeps returning to", "values": {}}, -3.102203502339312], [{"template": "Words of the headline", "values": {}}, -2.5744108330193245], [{"template": "Cue phrases", "values": {}}, -1.8888727877691147], [{"template": "Questions and exclamations", "values": {}}, 1.2424784928880446], [{"template": "Quotations", "values": {}}, -0.669110257663393], [{"template": "The opening sentence", "values": {}}, 0.49529418672650694]]}',1,NULL,1);
INSERT INTO summarizer_search ("terms", rowid) VALUES
('paਨਹਿਰੀ paਪਾਣੀ paਟੇਲ paਤਕ paਪਹੁਂਚਾਉ paਲਈ pa128 paਕਰੋੜ paਦੀ paਯੋਜਨ paਮਨਜੂਰ paਪਤਰ paਪਰੇਰਕ paਸਂਗਰੂਰ pa14 paਮਾਰਚ paਪਂਜਾਬ paਸਰਕਾਰ paਨੇ paਜਿਲ paਦੇ pa64 paਪਿਂਡ paਖੇਤ paਰੁਪਆ paਕਰ paਦੇਣਾ paਹੈ paਤਹਿਤ paਪੁਰਾਣਾ paਰਜਬਾਹ paਪਕਾ paਜਾਣਾ paਅਤ pa210 paਕਿਲੋਮੀਟਰ paਲਂਮਾ paਜਮੀਨਦੋਜ paਪਾਈਪ paਪਾਉ paਇਹ paਐਲਾਨ paਡਿਪਟੀ paਕਮਿਸਨਰ paਡਾ paਨਵਰੀਤ paਕੌਰ paਸੇਖ paਅਜ paਇਥ paਕਿਸਾਨ paਨਾਲ paਮੀਟਿਂਗ paਦੌਰਾਨ paਸਿਂਜਾਈ paਵਿਭਾਗ paਸਰਵੇਖਨ paਮੁਤਾਬਕ paਇਨ paਸਿਰਫ pa46·5 paਰਕਬ paਨੂ paਹੀ paਲਗ paਬਾਕੀ paਟਿਊਬਵੈਲ paਸਹਾਰ paਹਨ paਜਿਕਰਯੋਗ paਕਿ paਇਲਾਕ paਵਿਚ paਧਰਤੀ paਹੇਠਲਾ paਹਰ paਸਾਲ paਔਸਤਨ pa1·2 paਮੀਟਰ paਡੂਂਘਾ paਹੋਣਾ paਰਹਿਣਾ paਕਈ paਛੋਟਾ paਬੋਰ paਕਰਵਾਉ paਕਰਜ paਚੁਕ paਪੈਣਾ paਕਹਿਣਾ paਜਦ paਉਤ paਬੈਠ paਆਖਰੀ paਨਹ paਅਸ paਕਂਮ paਪੂਰਾ paਮਂਨ paਉਨ paਦਸ paਪਹਿਲਾ paਪੜਾਅ paਦਾ paਕਣਕ paਵਾਢੀ paਮਗਰ pa1 paਮਈ paਸੁਰੂ pa18 paਮਹੀਨ paਮੁਕਂਮਲ paਟੀਚ paਤੋਂ paਕੋਈ paਖਰਚ paਲੈਣਾ paਆਗੂ paਸ paਗੁਰਮੇਲ paਸਿਂਘ paਧਾਲੀਵਾਲ paਦੋਸ paਲਾਉ paਪਿਛਲਾ paਮੁਰਂਮਤ paਘਟੀਆ paਸਮਗਰੀ paਵਰਤ paਸੀ paਕਾਰਜਕਾਰੀ paਇਂਜੀਨੀਅਰ paਆਰ paਕੇ paਬਾਂਸਲ paਬੇਬੁਨਿਆਦ paਸਾਰਾ paਨਮੂਨ paਜਾਂਚ paਸਹੀ paਨਿਕਲ paਸਨ paਫਿਰ paਵੀ paਪਰਸਾਸਨ paਨਵਾਂ paਨਿਗਰਾਨੀ paਪਂਜ paਮੈਂਬਰੀ paਕਮੇਟੀ paਬਣਾਉ paਫੈਸਲ paਖੇਤੀ paਮਾਹਰ paਪਰ paਹਰਲੀਨ paਗਰੇਵਾਲ paਅਨੁਸਾਰ paਮਿਲ paਕਰੀਬ pa9000 paਵਰਤੋਂ paਅਧਾ paਇਸ paਬਿਜਲੀ paਬਚਤ paਝੋਨ paਥਾਂ paਮਕੀ paਦਾਲ paਬੀਜ paਸਲਾਹ paਕੁਲ paਮਿਲਾਉ pa22 paਹਜਾਰ paਪਰਿਵਾਰ paਲਾਭ paਆਸ paਮੌਕ paਸਰਪਂਚ paਜਸਵੀਰ paਨਂਬਰਦਾਰ paਬਲਦੇਵ paਮਾਸਟਰ paਸੁਰਿਂਦਰ paਕੁਮਾਰ paਅਮਰੀਕ paਚਹਿਲ paਮੁਹਂਮਦ paਸਲੀਮ paਆਦਿ paਹਾਜਰ',1),
('mrअवकाळ mrपावस mrद्राक्षबाग mrमोठ mrनुकसान mrसावरखेड mrत mr8 mrतालुक mrरविवार mrरात्र mrहोणे mrआण mrगारपिट mrसुमार mr850 mrहेक्टर mrकाढण mrयेणे mrघड mrगळणे mrपडणे mrचौद mrगाव mrशेतकर mrअडचण mrआह mrदोन mrतास mr58·4 mrमिलिमिटर mrनोंद mrपंचनाम mrआठ mrदिवस mrपुर्ण mrकरणे mrआदेश mrतहसिलदार mrदेणे mrवर्ष mrमेहनत mrएक mrमाती mrजाणे mrअस mrबागायतदार mrनामदेव mrशिरसाट mrम्हणणे mrर mr50 mrहजार mrभरपाय mrअश mrमागणी mrकबड्ड mrस्पर्ध mrदेवळगाव mrमुलगी mrविजेतेपद mrजिल्हास्तरिय mrशालेय mrज्ञानदिप mrविद्यालय mrप्रथम mrपटकावणे mrअंतिम mrसामन mrत्यांन mrगतविज mrपिंपळवाड mrसंघ mr34 mr31 mrपराभव mrमध्यंतर mrसात mrगुण mrपिछाड mrकर्णधार mrऋतुज mrकाळभैरव mrहिन mrशेवट mrचढाय mrतिन mrमिळवणे mrफिरवणे mrशाळ mrमैदान mrनसणे mrय mrनदिकाठ mrवाळू mrसराव mrविजेत mrपुढिल mrमहिन mrविभागिय mrखेळणे mrमाहित mrप्रशिक्षक mrप्र mrविनय mrगोडसेकर mrयांन mrशंभर mrजुन mrवाचनालय mrपुस्तक mrआत mrमोबायल mrकोंढापुर mrयेथिल mrनगर mrआपल mrसंग्रह mr2400 mrदुर्मिळ mrवाचक mrमोफत mrउपलब्ध mrशताब्द mrह mrउपक्रम mrहात mrघेणे mrमहाविद्यालय mrचाळिस mrविद्यार्थ mrदिड mrकाम mrपान mrस्कॅन mrत्यासाठ mrलागणे mr6·2 mrलाख mrरुपय mrलोकवर्गण mrजम mrजिर्ण mrआज mrनव्हत mrग्रंथपाल mrडॉ mrवसुध mrपरांडेकर mrसांगणे mrटप्प mrमोड mrलिप mrतिनश mrहस्तलिखित mrजतन',2),
('mrवडनेर mrपाणी mrयोजन mr46·5 mrकोटी mrरुपय mrमंजुर mrआम mrप्रतिनिध mrत mr12 mrआण mrपरिसर mrअठर mrगाव mrनळ mrपाणिपुरवठ mrजिल्ह mrपरिषद mrसोमवार mrकरणे mrय mrसुमार mr62 mrहजार mrग्रामस्थ mrवर्ष mrपिणे mrशुद्ध mrमिळणे mrआह mrकाम mrजानेवार mrसुरू mrदोन mrपुर्ण mrजाणे mrअश mrमाहित mrमुख्य mrकार्यकार mrअधिकारी mrडॉ mrमृणालिन mrसाठवणे mrयांन mrदेणे mrतिन mrभाग mrसरासर mrकमी mrपावस mrपडणे mrयंद mrमार्च mrविहिर mrआटल mrअकर mrटॅंकर mrपुरवणे mrलागणे mrत्यावर mrप्रशासन mrर mr2·8 mrखर्च mrहोणे mrअनेक mrवाड mrमहिल mrआज mrरोज mrकिलोमिटर mrपायपिट mrनव mrखैरवाड mrयेथिल mrधरण mr34 mrलांबी mrजलवाहिन mrटाकणे mrजलशुद्धिकरण mrकेंद्र mrप्रत्येक mrस्वतंत्र mrटाक mrबांधण mrयेणे mrविशेष mrम्हणज mrसर्व mrपंप mrसौरवर्ज mrचालणे mrअसणे mrविज mr37·5 mrटक्क mrबचत mrकुटुंब mrमहिन mr120 mrपाणिपट्ट mrभरणे mrशेवट mrघर mrपोहोचणे mrह mrअस mrआम्ह mrमानणे mrनाह mrसांगणे mrदर्ज mrलक्ष mrठेवणे mrसमित mrनेमणे mrदरम्यान mrठराविक mrठेकेदार mrम्हणणे mrनिविद mrअट mrबदलणे mrआरोप mrविरोधी mrसदस्य mrभालचंद्र mrनिकुंभ mrअभियंत mrएस mrआर mrकोळपकर mrफेटाळणे mrकागदपत्र mrसंकेतस्थळ mrखुल mrस्पष्ट mrपहिल mrआढाव mr15 mrएप्रिल mrघेणे mrनिर्णय mrबैठक mrसभापत mrसुलोचन mrवाघचौड mrसरपंच mrदिनकर mrभोसकर mrप्र mrअनघ mrतांबवेकर mrॲड mrइरफान mrमुज mrगटविक mrकेशव mrढवळिकर mrआद mrउपस्थित',3),
('enneelgaon enturn enit enold enrailway enshed eninto ena ennight enlibrari enopen enfree enin endisus enon enmonday engive en300 enstudent enplace ento enstudi enafter endark enthe enwill enstay enfrom en6 enp enm en2 eneveri enday enuntil ennow encrowd enhome enread enunder enlamp enof enbus enstation enrepair encost enrs en42 enlakh ensaid enmunicip encommission endr enkavita enranad enresid engave enmore enthan en9000 enbook enretir enteacher entake enhelp enwith entheir enlesson eni encan enfinal enwithout enwake enmy enwhole enfamili enimran entamboli enwho enis enprepar enfor ennurs enexamin enhe enhas enalreadi endesk enmonth enhowev enmani enparent ensay enthat enunlit enroad enkeep endaughter enaway encouncil endecid enlight enand enrun enlate enby enmarch enstationmast enk enmenon enlibrarian enasha enlobo enwere enalso enpresent enat',4),
('hiसोनपुर hiक hiकिसान hiअब hiदिन hiम hiमिल hiसौर hiऊर्ज hiस hiपान hiब्लाक hi14 hiगांव hiसोमवार hiचल hiवाल hiसिंच hiयोज hiशुर hiह hiग hiइस hiकरीब hi2300 hiतक hiबिजल hiरात hiआन hiकारण hiअंधेर hiखेत hiसींच hiपड hiथ hiपरियोज hiअधिकार hiड hiमीर hiराठौर hiन hiबत hiपर hi8·5 hiकरोड hiरुप hiखर्च hiहु hiहैं hiनहर hiकिनार hi60 hiपंप hiलग hiहर hiदेखभाल hiसमित hiकर hiरामदीन hiकुशवाह hiकह hiपिछल hiसाल hiडीजल hiमेर hiबीस hiहजार hiउन्ह hiउम्मीद hiहै hiबार hiगेहूं hiसाथ hiसब्ज hiभ hiउग hiसक hiलेकिन hiआखिर hiछोर hiतीन hiपाइप hiबिछ hiकाम hiअभ hiअधूर hiविभाग hiबच hi31 hiमार्च hiपूर hiघोषण hiउद्घाटन hiसरपंच hiकमल hiदेव hiइंजीनियर hiआर hiसक्सेन hiऔर hiशिक्षक hiहरीश hiपाल hiमौजूद',5);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence ("name", "seq") VALUES
('django_migrations',51),
('django_admin_log',0),
('django_content_type',27),
('auth_permission',108),
('auth_group',0),
('auth_user',0),
('axes_accessattempt',0),
('axes_accesslog',0),
('summarizer_article',5),
('summarizer_collection',0),
('summarizer_profile',1),
('summarizer_batchrow',0),
('summarizer_desk',1),
('summarizer_revision',5),
('summarizer_draft',5),
('summarizer_event',13),
('summarizer_generatedsummary',6);
-- The profile without its 400 kB of networks, which no later analyser reads.
UPDATE summarizer_profile SET analyser_version = 1, model = x'504b03042d000000080000002100a4b19faaffffffffffffffff0b00140076657273696f6e2e6e707901001000880000000000000046000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a9a3a0ab50a14012e4606080000504b03042d000000080000002100d7ebc358ffffffffffffffff0a0014007461737465732e6e707901001000e800000000000000b3000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9366a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a86c63a9a3a0ab50ae403ae6d2f2b929f6dba6f9f599ff6fd32bbe0811f0bb6ddf955e1e0a0c5aa6e2ec02fe8f0ddf3d39694192c07b8d73c100cb8c871a031214164da071987bb419bb636868b1cd8b16e2e4bf44e5907e1c54eaf22339feedf2b7a92ff8788e481ef31326b2e59fcdb2fca705ec1f0e1677b00504b01022d032d000000080000002100a4b19faa46000000880000000b000000000000000000000080010000000076657273696f6e2e6e7079504b01022d032d000000080000002100d7ebc358b3000000e80000000a00000000000000000000008001830000007461737465732e6e7079504b0506000000000200020071000000720100000000';
